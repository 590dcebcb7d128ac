/**
 * The lemmas of pronouns that mostly stand for people, by language. As direct objects those in `thirdPerson` as often
 * stand for things ("Man isst sie"), and others (`es`, `das`) never say what they stand for.
 */
const PRONOUNS = new Map([
  [
    "de",
    {
      always: "ich mich mir du dich dir wir uns euch man jemand niemand jedermann",
      thirdPerson: "er ihn ihm sie ihr ihnen wer wen wem",
    },
  ],
  [
    "en",
    {
      always: "i me you he him she her we us who whom someone somebody anyone anybody everyone everybody nobody",
      thirdPerson: "they them",
    },
  ],
  ["hu", { always: "én te ő ti ők ön ki aki valaki senki mindenki bárki", thirdPerson: "" }],
]);

export function personalPronouns(lang: string, asObject: boolean): ReadonlySet<string> {
  const { always = "", thirdPerson = "" } = PRONOUNS.get(lang) ?? {};
  return new Set(`${always} ${asObject ? "" : thirdPerson}`.split(" ").filter(Boolean));
}
