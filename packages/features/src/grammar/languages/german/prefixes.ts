/** Separable particles. Longer ones (`hinauf`, `voran`, `auseinander`) are sequences of these. */
export const PARTICLES =
  `ab abhanden acht allein an auf aufrecht aus bei beiseite bekannt bereit besser bevor bloß brach da daher dar dr
  durch ein einander empor entgegen entlang entzwei fallen fehl fern fertig fest fort frei gefangen gegen geheim gerade gering
  gleich groß gut halt heim her hier hin hinter hoch in infrage inne irre kaputt kennen klar klein krank kund kurz lahm
  leer leicht lieb liegen los mit nach nah nahe näher nieder offen preis ran rauf raus rein rück rüber rum runter sammen schief
  schlecht schön schwer sicher spazieren stand stark statt stehen still teil tot trocken über übrig um unter ur verloren voll vor
  wach wahr wärts weg weh weiter wert wett wider wieder wohl zu zufrieden zugrunde zugute zurecht zustande zutage zwei zwischen`.split(
    /\s+/,
  );

/** Prefixes that never leave the stem, and after which a participle has no `ge`. */
export const INSEPARABLE_PREFIXES = "be emp ent er ge miss ob ver zer".split(" ");
