// What German sentences leave open, and how the whole corpus answers it.
import {
  type Answers,
  type Clause,
  type Counts,
  caseDoubtOf,
  type Decision,
  type Doubts,
  isInDoubt,
  parseNote,
  perSymbol,
  type Table,
} from "@verbclass/core";
import { MultiSet } from "mnemonist";
import { lemmaIn } from "../../repair/paradigms.ts";
import { germanFrames, isCopula, otherReading } from "./frames.ts";
import { isIntransitive, takesDative, takesSein } from "./verb-lists.ts";

/** With fewer clauses that are free of doubt, the corpus is silent about a verb. */
const LEAST_CLAUSES = 2;
/** Wrong parses give any verb an object in up to this share of its clauses, and take it away as often. */
const NOISE = 0.25;
/** A verb that takes `sein` has at most this many intransitive perfects with `haben` for each clause in doubt. */
const STRAY_HABEN = 0.1;
const FEW_PARTICIPLES = 5;
/** A case that this share of a verb's phrases show overrules the tagger where the words show none. */
const SOLE_CASE = 0.9;
const LEAST_AGAINST_TAGGER = 10;

const noteOf = perSymbol(parseNote);

/** How a verb is used in the clauses that are free of doubt, and how many others it has. */
function usesOf(frames: Table, verb: string) {
  const uses = {
    sure: 0,
    transitive: 0,
    reflexive: 0,
    clausal: 0,
    intransitiveHaben: 0,
    voice: 0,
    active: 0,
    object: 0,
  };
  frames.forEach(verb, (frame, count, context) => {
    const { doubt, voice, perfect } = noteOf(context);
    if (doubt === "voice" || doubt === "object") {
      uses[doubt] += count;
      if (doubt === "voice" && voice === "active") uses.active += count;
      return;
    }
    const letters = frame.split("-", 1)[0];
    uses.sure += count;
    if (letters.endsWith("s")) uses.clausal += count;
    if (letters.includes("r")) uses.reflexive += count;
    else if (letters.includes("a")) uses.transitive += count;
    else if (perfect === "haben") uses.intransitiveHaben += count;
  });
  return uses;
}

type Uses = ReturnType<typeof usesOf>;

/** What `sein` with the verb's participle is. A verb that takes `sein` is intransitive, and is not seen with `haben`. */
function voiceOf(lemma: string, { sure, transitive, reflexive, clausal, intransitiveHaben, voice }: Uses): string {
  const listed = takesSein(lemma);
  if (sure < LEAST_CLAUSES) return listed ? "active" : "passive";
  const intransitive = 1 - (transitive + reflexive) / sure;
  if (listed && intransitive >= NOISE) return "active";
  // Where a word lives in its participle, as `behaart` does, the few other clauses are wrong parses of it.
  // The prefix `be` makes a verb transitive.
  const conjugated = voice <= Math.max(sure, FEW_PARTICIPLES) && !lemma.startsWith("be");
  if (conjugated && intransitive >= 0.5 && intransitiveHaben <= STRAY_HABEN * voice) return "active";
  // `liegen` and `stehen` take either auxiliary, but have no object that could be the subject of a passive.
  if (conjugated && transitive + reflexive + clausal < (NOISE / 2) * sure) return "active";
  // `ist geeignet` and `ist verliebt` come from `sich eignen` and `sich verlieben`, and are no passive of anything.
  return reflexive >= 0.5 * sure && transitive < NOISE * sure ? "adjective" : "passive";
}

function sharesObject(lemma: string, { sure, transitive }: Uses): boolean {
  return sure < LEAST_CLAUSES ? !isIntransitive(lemma) : transitive >= NOISE * sure;
}

/** The case of a phrase whose words show none, from the verb's phrases with that preposition that do. */
function caseFor(lemma: string, doubt: string, shown: MultiSet<string>): string | undefined {
  const [preposition, guessed] = doubt.split(":");
  if (takesDative(lemma, preposition)) return "Dat";
  // Beside a copula, a phrase without a case mostly belongs to the predicative: `ist stolz darauf`.
  if (isCopula(lemma) && preposition === "auf") return undefined;
  const [accusative, dative] = [shown.count(`${preposition}:Acc`), shown.count(`${preposition}:Dat`)];
  const [most, all] = [Math.max(accusative, dative), accusative + dative];
  const clear = guessed.includes(",")
    ? most >= LEAST_CLAUSES && most >= (1 - NOISE) * all
    : most >= LEAST_AGAINST_TAGGER && most >= SOLE_CASE * all;
  const commoner = accusative > dative ? "Acc" : "Dat";
  return clear && commoner !== guessed ? commoner : undefined;
}

function decide(counts: Counts): Decision[] {
  const decisions: Decision[] = [];
  for (const verb of counts.has("frames") ? counts.table("frames").verbs : []) {
    const uses = usesOf(counts.table("frames"), verb);
    const answer = voiceOf(lemmaIn(verb), uses);
    // Most verbs were extracted as passive already, and need no row.
    if ((answer === "passive" ? uses.active : uses.voice) > 0) decisions.push({ verb, doubt: "voice", answer });
    if (uses.object > 0 && !sharesObject(lemmaIn(verb), uses))
      decisions.push({ verb, doubt: "object", answer: "unshared" });
  }
  for (const verb of counts.has("prepositions") ? counts.table("prepositions").verbs : []) {
    const shown = new MultiSet<string>();
    const open = new Set<string>();
    counts.table("prepositions").forEach(verb, (mark, count, context) => {
      const { caseDoubt } = noteOf(context);
      if (caseDoubt) open.add(caseDoubt);
      else shown.add(mark, count);
    });
    for (const doubt of open) {
      const answer = caseFor(lemmaIn(verb), doubt, shown);
      if (answer) decisions.push({ verb, doubt, answer });
    }
  }
  return decisions;
}

function settle(clause: Clause, answers: Answers): Clause {
  const slots = clause.slots.map((slot) => {
    const inCase = answers.get(caseDoubtOf(slot));
    return inCase ? { ...slot, case: inCase } : slot;
  });
  const settled: Clause = { ...clause, slots, settled: true };
  if (!isInDoubt(clause)) return clause.doubt ? { ...settled, frames: [...new Set(clause.frames)] } : settled;
  const answer = answers.get(clause.doubt!);
  const voice = clause.doubt !== "voice" || !answer ? clause.voice : answer === "passive" ? "passive" : "active";
  if (voice !== clause.voice || answer === "unshared") settled.slots = otherReading(slots, clause.doubt, clause.voice);
  if (clause.doubt === "voice") settled.perfect = voice === "active" && answer !== "adjective" ? "sein" : undefined;
  settled.voice = voice;
  settled.frames = answer === "adjective" ? [] : germanFrames(settled);
  return settled;
}

export const germanDoubts: Doubts = { tables: ["frames", "prepositions"], decide, settle };
