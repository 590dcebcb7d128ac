import { readCorrections } from "@verbclass/core";
import { readVerbs } from "@verbclass/eval";

/** The verbs that the option `verbs` names, if it is given: as a file, or as the verbs themselves. */
export async function listedVerbs({ verbs }: { verbs?: string | readonly string[] | undefined }) {
  return typeof verbs === "string" ? readVerbs(verbs) : verbs?.map((verb) => verb.normalize());
}

/** The corrections that the option `corrections` names, if it is given. */
export async function givenCorrections({ corrections }: { corrections?: string | readonly string[] | undefined }) {
  return corrections === undefined ? undefined : readCorrections(corrections);
}
