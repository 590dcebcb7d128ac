/** The lemmas of pronouns that mostly stand for people, by language. Others (`es`, `das`) say nothing of their kind. */
export const PERSONAL_PRONOUNS = new Map([
  ["de", "ich mich mir du dich dir er ihn ihm sie ihr ihnen wir uns euch man wer wen wem jemand niemand jedermann"],
  ["en", "i me you he him she her we us they them who whom someone somebody anyone anybody everyone everybody nobody"],
  ["hu", "én te ő mi ti ők ön maga ki aki valaki senki mindenki bárki"],
]);
