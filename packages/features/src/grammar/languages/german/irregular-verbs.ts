/**
 * The strong and mixed verbs without a prefix: infinitive, changed present stem, past, past subjunctive stem and
 * participle without `ge`. `/` separates variants and `-` stands for none.
 */
const PRINCIPAL_PARTS = `backen bäck buk bük backen; befehlen befiehl befahl beföhl befohlen; beginnen - begann begänn begonnen
  beißen - biss - bissen; bergen birg barg bärg borgen; bersten birst barst - borsten; bewegen - bewog - bewogen
  biegen - bog bög bogen; bieten - bot böt boten; binden - band bänd bunden; bitten - bat bät beten
  blasen bläs blies - blasen; bleiben - blieb - blieben; bleichen - blich - blichen; braten brät briet - braten
  brechen brich brach bräch brochen; brennen - brannte - brannt; brauchen - - bräucht -; bringen - brachte brächt bracht
  denken - dachte dächt dacht; dreschen drisch drosch - droschen; dringen - drang dräng drungen
  dünken - deuchte/däuchte - deucht/däucht; empfehlen empfiehl empfahl empföhl empfohlen; essen iss aß äß gessen
  fahren fähr fuhr führ fahren; fallen fäll fiel - fallen; fangen fäng fing - fangen; fechten ficht focht - fochten
  finden - fand fänd funden; flechten flicht flocht - flochten; fliegen - flog flög flogen; fliehen - floh flöh flohen
  fließen - floss flöss flossen; fragen fräg frug - -; fressen friss fraß fräß fressen; frieren - fror frör froren
  gären - gor - goren; gebären gebier gebar - geboren; geben gib gab gäb geben; gedeihen - gedieh - gediehen
  gehen - ging - gangen; gelingen - gelang geläng gelungen; gelten gilt galt gält/gölt golten
  genesen - genas - genesen; genießen - genoss genöss genossen; geschehen geschieh geschah geschäh geschehen
  gewinnen - gewann gewänn/gewönn gewonnen; gießen - goss göss gossen; gleichen - glich - glichen
  gleiten - glitt - glitten; glimmen - glomm - glommen; graben gräb grub grüb graben; greifen - griff - griffen
  haben - hatte hätt habt; halten hält hielt - halten; hängen - hing - hangen; hauen - hieb - hauen
  heben - hob/hub höb hoben; heißen - hieß - heißen; helfen hilf half hülf holfen; kennen - kannte - kannt
  klimmen - klomm - klommen; klingen - klang kläng klungen; kneifen - kniff - kniffen; kommen kömm kam käm kommen
  kriechen - kroch kröch krochen; laden läd lud lüd laden; lassen läss ließ - lassen; laufen läuf lief - laufen
  leiden - litt - litten; leihen - lieh - liehen; lesen lies las läs lesen; liegen - lag läg legen
  löschen lisch losch - loschen; lügen - log - logen; mahlen - - - mahlen; meiden - mied - mieden; melken - molk - molken
  messen miss maß mäß messen; misslingen - misslang missläng misslungen; nehmen nimm nahm nähm nommen
  nennen - nannte - nannt; pfeifen - pfiff - pfiffen; preisen - pries - priesen; quellen quill quoll - quollen
  raten rät riet - raten; reiben - rieb - rieben; reißen - riss - rissen; reiten - ritt - ritten; rennen - rannte - rannt
  riechen - roch röch rochen; ringen - rang räng rungen; rinnen - rann - ronnen; rufen - rief - rufen
  salzen - - - salzen; saufen säuf soff - soffen; saugen - sog - sogen; schaffen - schuf schüf schaffen
  schallen - scholl - schollen; scheiden - schied - schieden; scheinen - schien - schienen; scheißen - schiss - schissen
  schelten schilt schalt - scholten; scheren - schor - schoren; schieben - schob schöb schoben
  schießen - schoss schöss schossen; schinden - - - schunden; schlafen schläf schlief - schlafen
  schlagen schläg schlug schlüg schlagen; schleichen - schlich - schlichen; schleifen - schliff - schliffen
  schleißen - schliss - schlissen; schließen - schloss schlöss schlossen; schlingen - schlang - schlungen
  schmeißen - schmiss - schmissen; schmelzen schmilz schmolz - schmolzen; schneiden - schnitt - schnitten
  schrecken schrick schrak/schrack - schrocken; schreiben - schrieb - schrieben; schreien - schrie - schrien/schrieen
  schreiten - schritt - schritten; schweigen - schwieg - schwiegen; schwellen schwill schwoll - schwollen
  schwimmen - schwamm schwämm schwommen; schwinden - schwand schwänd schwunden; schwingen - schwang - schwungen
  schwören - schwor/schwur - schworen; sehen sieh/siehe sah säh sehen/sehn; senden - sandte - sandt; sieden - sott - sotten
  singen - sang säng sungen; sinken - sank sänk sunken; sinnen - sann - sonnen; sitzen - saß säß sessen
  spalten - - - spalten; speien - spie - spien; spinnen - spann - sponnen; sprechen sprich sprach spräch sprochen
  sprießen - spross - sprossen; springen - sprang spräng sprungen; stechen stich stach stäch stochen; stecken - stak - -
  stehen - stand/stund stünd/ständ standen; stehlen stiehl stahl - stohlen; steigen - stieg - stiegen
  sterben stirb starb stürb storben; stieben - stob - stoben; stinken - stank - stunken; stoßen stöß stieß - stoßen
  streichen - strich - strichen; streiten - stritt - stritten; tragen träg trug trüg tragen; treffen triff traf träf troffen
  treiben - trieb - trieben; treten tritt trat trät treten; trinken - trank tränk trunken; trügen - trog - trogen
  tun tu tat tät tan; verderben verdirb verdarb verdürb verdorben; verdrießen - verdross - verdrossen
  vergessen vergiss vergaß vergäß vergessen; verlieren - verlor verlör verloren; wachsen wächs wuchs wüchs wachsen
  wägen - wog - wogen; waschen wäsch wusch - waschen; weben - wob - woben; weichen - wich - wichen
  weisen - wies - wiesen; wenden - wandte - wandt; werben wirb warb würb worben; werden - wurde/ward würd worden
  werfen wirf warf würf worfen; wiegen - wog wög wogen; winden - wand - wunden; zeihen - zieh - ziehen
  ziehen - zog zög zogen; zwingen - zwang zwäng zwungen; sein - war wär wesen; dürfen darf durfte dürft durft
  können kann konnte könnt konnt; mögen mag mochte möcht mocht; müssen muss musste müsst musst
  wissen weiß wusste wüsst wusst; wollen will wollte - wollt; sollen - sollte - sollt`;

/** Forms that follow from no principal part. */
const SUPPLETIVE = {
  sein: "bin bist ist is sind seid sei seist seiest seien",
  haben: "hast hat",
  werden: "wirst wird",
  tun: "tue tuen",
};

/** Irregular forms are looked up with `ss` for `ß`, since its use has changed. */
export const withoutSharpS = (word: string) => (word.includes("ß") ? word.replaceAll("ß", "ss") : word);

export interface IrregularForm {
  infinitive: string;
  participle: boolean;
}

/** What each irregular form can be. A participle stands without `ge`. */
export function irregularForms(): Map<string, IrregularForm[]> {
  const forms = new Map<string, IrregularForm[]>();
  function add(infinitive: string, stems: string, endings: string, participle = false): void {
    if (stems === "-") return;
    const inflected = stems.split("/").flatMap((stem) => endings.split(",").map((ending) => stem + ending));
    for (const form of inflected.map(withoutSharpS))
      forms.set(form, [...(forms.get(form) ?? []), { infinitive, participle }]);
  }
  for (const row of PRINCIPAL_PARTS.split(/\s*[;\n]\s*/)) {
    const [infinitive = "", present = "", past = "", subjunctive = "", participle = ""] = row.split(" ");
    add(infinitive, infinitive, "");
    add(infinitive, present, ",t,st,est");
    for (const stem of past.split("/")) {
      if (/[^i]e$/.test(stem)) add(infinitive, stem.slice(0, -1), ",e,est,en,et");
      else add(infinitive, stem, ",e,st,est,en,n,t,et");
    }
    add(infinitive, subjunctive, ",e,st,est,en,et");
    add(infinitive, participle, "", true);
  }
  for (const [infinitive, listed] of Object.entries(SUPPLETIVE)) add(infinitive, listed.replaceAll(" ", "/"), "");
  return forms;
}
