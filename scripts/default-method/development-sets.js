// Clustering tasks of the gold standard's shape, drawn from other resources and without any of its verbs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom, shuffled } from "verbclass";

const CLASSES = 43;
const LARGEST_CLASS = 7;
const PLAIN_FRAME = new Set(["vfin", "optional", "mandatory", "forbidden", "synsetIds"]);

/** OpenThesaurus's synonym sets, without colloquial and figurative uses. */
function thesaurusSets(folder) {
  const lines = readFileSync(join(folder, "thesaurus/openthesaurus.txt"), "utf8").split("\n");
  const bare = (entry) =>
    entry
      .replace(/\([^)]*\)/g, "")
      .trim()
      .replace(/^sich /, "");
  const plain = (entry) => !/ugs\.|derb|vulg|fig\./.test(entry);
  return lines.filter((line) => !line.startsWith("#")).map((line) => line.split(";").filter(plain).map(bare));
}

/** VerbframesDE's synsets, and its families: a synset with those directly below it. Idioms are left out. */
function verbframesSets(folder) {
  const read = (name) => JSON.parse(readFileSync(join(folder, "valency", name), "utf8"));
  const frames = read("verbframes.json").filter((frame) => Object.keys(frame).every((key) => PLAIN_FRAME.has(key)));
  const verbsOf = ({ id }) => frames.filter(({ synsetIds = [] }) => synsetIds.includes(id)).map(({ vfin }) => vfin);
  const below = ({ subsets = [] }) => subsets.flatMap((synset) => [synset, ...below(synset)]);
  const all = read("synsets.json").flatMap(below);
  const parents = all.filter(({ subsets }) => subsets?.every((synset) => !synset.subsets?.length));
  return {
    synsets: all.map(verbsOf),
    families: parents.map((parent) => [parent, ...parent.subsets].flatMap(verbsOf)),
  };
}

/** Draws classes of 2 to 7 verbs, so that no verb belongs to a set that was drawn before. */
function drawTask(sets, senses, random) {
  const task = new Map();
  const drawn = new Set();
  for (const set of shuffled(sets, random)) {
    const free = set.filter((verb) => !senses.get(verb).some((other) => drawn.has(other)));
    if (free.length < 3) continue;
    const size = 2 + Math.floor(random() * (LARGEST_CLASS - 1));
    for (const verb of shuffled(free, random).slice(0, size)) task.set(verb, [String(drawn.size)]);
    if (drawn.add(set).size === CLASSES) break;
  }
  return task;
}

/** @param mostSenses A verb in more sets is too ambiguous to have one right class. */
function drawTasks(raw, mostSenses, usable, count) {
  const sets = raw.map((set) => [...new Set(set)].filter(usable).sort()).filter(({ length }) => length > 1);
  const senses = new Map();
  for (const set of sets) for (const verb of set) senses.set(verb, [...(senses.get(verb) ?? []), set]);
  for (const set of sets) set.splice(0, set.length, ...set.filter((verb) => senses.get(verb).length <= mostSenses));
  const random = seededRandom(1);
  return Array.from({ length: count }, () => drawTask(sets, senses, random));
}

/** `count` classifications from each of three sources, of the verbs that are `usable`. */
export function developmentTasks(folder, usable, count) {
  const { synsets, families } = verbframesSets(folder);
  return [
    ...drawTasks(thesaurusSets(folder), 3, usable, count),
    ...drawTasks(synsets, 2, usable, count),
    ...drawTasks(families, 2, usable, count),
  ];
}
