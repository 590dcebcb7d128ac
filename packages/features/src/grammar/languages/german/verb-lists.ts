// What is known of common verbs beforehand. It decides in a single clause, and wherever the corpus is silent.
import { perSymbol } from "@verbclass/core";
import { PARTICLES } from "./prefixes.ts";

const words = (text: string) => text.split(/\s+/);

/** Verbs that form their perfect with `sein`, and so do all that are formed from them with separable particles. */
const WITH_SEIN_IN_COMPOUNDS = words(`bleiben dringen eilen fahren fallen fliegen fliehen fließen flüchten folgen gehen
  geraten gleiten hüpfen klettern kommen kriechen laufen marschieren reisen reiten rennen rinnen rudern rutschen schleichen
  schlendern schlüpfen schreiten schrumpfen schwimmen schwinden segeln sickern sinken springen steigen sterben stolpern
  strömen stürzen wachsen wandern weichen`);

const WITH_SEIN = new Set(
  words(`abbiegen abbrennen abklingen abtreten altern anbrechen anlangen anschwellen antreten aufblühen aufbrechen
  aufstehen auftauchen auftreten aufwachen ausbrechen auseinanderbrechen ausscheiden austreten ausziehen
  avancieren begegnen beitreten bersten desertieren einbiegen einbrechen einkehren einrücken einschlafen
  eintreffen eintreten einziehen emigrieren entfallen entfliehen entgegentreten entgehen entgleisen entkommen
  entlaufen entrinnen entschlafen entschwinden entspringen entstehen entwachsen entweichen erblassen erblinden
  erblühen erfolgen erfrieren ergehen erklingen erkranken erliegen erlöschen erröten erscheinen erschrecken
  erstarken erstarren ersticken ertrinken erwachen erwachsen eskalieren explodieren gedeihen gelangen gelingen
  genesen gerinnen geschehen glücken heimkehren herantreten hereinbrechen hervortreten hinzutreten kentern
  kollabieren landen misslingen passieren platzen reifen scheitern schmelzen starten stranden übertreten
  umkehren umziehen unterbleiben unterliegen untertauchen verarmen verblassen verbleiben verblühen verbluten
  verdunsten verdursten verfahren verfallen verfaulen verfliegen verfließen vergehen verhungern verkommen
  verkümmern verlaufen verreisen verrinnen verschwinden versiegen versinken versterben verstreichen verstummen
  vertrocknen verunglücken verwelken verzweifeln vorrücken vortreten wegziehen widerfahren wiederkehren
  zerfallen zerfließen zerspringen zurückkehren zurücktreten zusammenbrechen zusammenstoßen zusammentreffen
  zusammentreten`),
);

/** Common verbs that form their perfect with `haben` and all but never have an accusative object. */
const INTRANSITIVE = new Set(
  words(`antworten arbeiten atmen aufblicken aufhören ausharren aussehen beben blicken blühen brennen danken dauern
  dienen drohen existieren fehlen funktionieren gähnen gehorchen gehören gelten glänzen handeln helfen herrschen horchen
  innehalten jammern kämpfen klagen klingen klopfen knien lächeln lachen lauschen leben leuchten liegen nachdenken nicken
  regnen ruhen schauen scheinen schlafen schluchzen schreien schweigen seufzen sitzen sorgen starren stattfinden staunen stehen
  stillstehen stocken stöhnen stutzen tanzen träumen verharren verweilen wachen warten weinen winken wirken wohnen zaudern
  zittern zögern zuhören zustimmen zweifeln`),
);

/** Verbs whose object is often a stretch of time or a quantity: `drei Tage verbringen`, `zehn Meter messen`. */
export const TAKES_MEASURE: ReadonlySet<string> = new Set(
  words(`abwarten angeben ansetzen aufwenden ausmachen beanspruchen beantragen bedeuten bekommen benötigen betragen bewältigen
  brauchen durchleben einplanen einräumen erfordern erhalten erleben erreichen erwarten feiern finden geben genießen gewähren
  gewinnen gönnen haben investieren kosten lassen machen messen nehmen nennen nutzen opfern schaffen schenken sparen
  überschreiten überstehen übersteigen überwinden umfassen verbringen verdienen vergessen vergeuden verleben verlieren
  verschwenden vertreiben widmen wiegen wünschen zählen zubringen zurücklegen`),
);

/** Verbs of putting or coming into a state. A noun without an article is an accusative there: `in Auftrag geben`. */
export const CAUSES_STATE: ReadonlySet<string> = new Set(
  words("bringen geben geraten kommen legen nehmen setzen stellen treten versetzen ziehen"),
);

/** By preposition: verbs with which it takes the dative, where it would take the accusative with most. */
const WITH_DATIVE = new Map(
  Object.entries({
    an: `ändern arbeiten beteiligen erkennen erkranken fehlen festhalten hindern interessieren leiden liegen mangeln messen
      mitarbeiten mitwirken orientieren scheitern sterben teilhaben teilnehmen verzweifeln zweifeln
      abnehmen gewinnen verlieren zunehmen`,
    auf: "aufbauen basieren beharren beruhen bestehen fußen",
  }).map(([preposition, verbs]) => [preposition, new Set(words(verbs))]),
);

const MOST_PARTICLES = 3;
const COMPOUND = new RegExp(`^(?:${PARTICLES.join("|")}){0,${MOST_PARTICLES}}(?:${WITH_SEIN_IN_COMPOUNDS.join("|")})$`);
/** These look like such compounds, but their prefix is inseparable and makes them transitive. */
const TRANSITIVE_COMPOUND =
  /^(?:über(?:f[a-z]+|springen|schreiten|steigen|wachsen|rennen)|um(?:fahren|fließen|segeln|strömen)|unter(?:laufen|schreiten|wandern)|hintergehen|durch(?:dringen|fließen|laufen|schreiten|strömen|wandern))$/;

export const takesSein = perSymbol(
  (verb: string) => WITH_SEIN.has(verb) || (COMPOUND.test(verb) && !TRANSITIVE_COMPOUND.test(verb)),
);

export const isIntransitive = (verb: string): boolean => INTRANSITIVE.has(verb) || takesSein(verb);

export const takesDative = (verb: string, preposition: string): boolean =>
  WITH_DATIVE.get(preposition)?.has(verb) ?? false;
