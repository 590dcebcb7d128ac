import { defineScheme } from "@verbclass/core";
import { contentHeadFinder, type LabelUse } from "./content-heads.ts";

const LABELS = `root acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated expl
  fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum vocative xcomp
  auxpass csubjpass dobj foreign mwe name neg nsubjpass remnant`;

/** By label; a subtype that is not here goes by its main type. */
const USES = new Map<string, LabelUse["use"]>([
  ["nsubj", "subject"],
  ["nsubjpass", "subject"],
  ["nsubj:outer", "none"],
  ["csubj", "subjectClause"],
  ["csubj:outer", "none"],
  ["csubjpass", "subjectClause"],
  ["obj", "object"],
  ["dobj", "object"],
  ["iobj", "indirect"],
  ["obl:patient", "object"],
  ["obl:iobj", "indirect"],
  ["obl:arg", "indirect"],
  ["obl", "oblique"],
  ["obl:agent", "agent"],
  ["nmod", "modifier"],
  ["nmod:poss", "none"],
  ["nmod:agent", "agent"],
  ["expl", "expletive"],
  ["ccomp", "clause"],
  ["xcomp", "clause"],
  ["advmod", "adverb"],
  ["aux", "auxiliary"],
  ["auxpass", "auxiliary"],
  ["cop", "copula"],
  ["compound:prt", "particle"],
  ["compound:preverb", "particle"],
  ["mark", "marker"],
  ["conj", "conjunct"],
  ["case", "adposition"],
  ["fixed", "part"],
  ["mwe", "part"],
  ["flat", "part"],
  ["name", "part"],
  ["goeswith", "part"],
  ["compound", "compound"],
  ["amod", "attribute"],
  ["cc", "attribute"],
  ["discourse", "attribute"],
]);

/** Objects stay objects under a case marker, such as Spanish `a`, Japanese `を` or Chinese `把`. */
const CORE = /^([di]?obj|obl:patient|obl:iobj)\b/;

export const ud = defineScheme({
  name: "ud",
  summary: "Universal Dependencies, versions 1 and 2",
  labels: LABELS.split(/\s+/),
  create: () =>
    contentHeadFinder((label) => ({
      use: USES.get(label) ?? USES.get(label.split(":", 1)[0]) ?? "none",
      passive: label.endsWith("pass"),
      core: CORE.test(label),
      clausal: label.startsWith("ccomp"),
    })),
});
