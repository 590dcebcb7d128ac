// What the lexicon must know about a language. One that is not listed has the marks that UD gives to local cases.

export interface Conventions {
  /** The marks of phrases that say where to, and little else. */
  goals: ReadonlySet<string>;
  /** Marks that give a direction only beside a verb that has those, since they also name causes, means and the like. */
  paths: ReadonlySet<string>;
  /** The marks of phrases that say where. */
  places: ReadonlySet<string>;
  /** The commonest of them. */
  inside: string;
  /** Verbs that mean little by themselves, and make a predicate together with a noun: `take a decision`. */
  supportVerbs: ReadonlySet<string>;
  /** Whether dictionaries cite an expression with its verb last. */
  verbLast?: true;
}

const words = (text: string) => new Set(text.split(/\s+/));
const inCase = (text: string, name: string) => text.replace(/\S+/g, `$&:${name}`);
const TWO_WAY = "an auf hinter in neben über unter vor zwischen";

const BY_LANGUAGE = new Map<string, Conventions>(
  Object.entries({
    de: {
      goals: words(`${inCase(TWO_WAY, "Acc")} nach:Dat`),
      paths: words("aus:Dat durch:Acc von:Dat zu:Dat"),
      places: words(`${inCase(TWO_WAY, "Dat")} bei:Dat`),
      inside: "in:Dat",
      supportVerbs:
        words(`ablegen aufnehmen begehen bringen erheben ergreifen erteilen fallen fassen finden führen geben
        gehen geraten halten kommen legen leisten machen nehmen schenken schlagen schließen setzen spielen stehen stellen
        tragen treffen treiben treten tun üben ziehen`),
      verbLast: true,
    },
    en: {
      goals: words("across along down into off onto out_of over toward towards up"),
      paths: words("from through to"),
      places: words("at behind beneath beside between in inside near on outside under within"),
      inside: "in",
      supportVerbs: words("bear bring catch come do draw get give hold keep lose make pay play put set take"),
    },
  }),
);

const BY_CASE: Conventions = {
  goals: words("All Ill Lat Sbl Sub Ter"),
  paths: words("Abl Del Ela"),
  places: words("Ade Ine Loc Sup"),
  inside: "Ine",
  supportVerbs: new Set(),
};

export const conventionsOf = (lang = ""): Conventions => BY_LANGUAGE.get(lang.split(":", 1)[0]) ?? BY_CASE;
