// Scores English lexicon entries against the frames of VerbNet, to which nothing is fitted.
import { frameParts, listInputs, readElements } from "verbclass";

const KINDS = ["no object", "two objects", "finite clause", "infinitive", "named preposition"];

/** What one of VerbNet's frames says, from its description, such as `NP V NP PP.recipient`, and its prepositions. */
function traitsOf(frame) {
  const part = (name) => frame.children.find((child) => child.name === name);
  const after = part("DESCRIPTION").attributes.primary.split(/\bV\b/)[1] ?? "";
  const prepositions = part("SYNTAX").children.filter(({ name }) => name === "PREP");
  return [
    /^ NP/.test(after) && "object",
    /^ NP\S* NP(?!.(?:attribute|predicate|result|extent|value|asset))/.test(after) && "two objects",
    /\bS\b/.test(after) && "finite clause",
    /S[-_]INF/.test(after) && !/wh/i.test(after) && "infinitive",
    ...prepositions.flatMap(({ attributes }) => attributes.value?.match(/[a-z_]+/g)?.map((word) => `.${word}`) ?? []),
  ].filter(Boolean);
}

/** By verb: the traits of the frames of all its classes. A subclass inherits the frames of those above it. */
export async function readVerbnet(folder) {
  const verbs = new Map();
  const within = (element, list) => element.children.find(({ name }) => name === list)?.children ?? [];
  function visit(verbClass, inherited) {
    const traits = [...inherited, ...within(verbClass, "FRAMES").flatMap(traitsOf)];
    for (const { attributes } of within(verbClass, "MEMBERS")) {
      const verb = attributes.name.replaceAll("_", " ");
      verbs.set(verb, new Set([...(verbs.get(verb) ?? []), ...traits]));
    }
    for (const subclass of within(verbClass, "SUBCLASSES")) visit(subclass, traits);
  }
  for (const input of await listInputs(folder))
    if (input.name.endsWith(".xml")) await readElements(input, ["VNCLASS"], (top) => visit(top, []));
  return verbs;
}

function claimsOf(rows) {
  const claims = new Set();
  for (const { frame, role = "" } of rows.filter((row) => !row.expression)) {
    const parts = frameParts(frame);
    if (parts.includes("a") || parts.includes("r")) claims.add("object");
    if (parts.includes("d")) claims.add("two objects");
    if (parts.some((part) => part.startsWith("s"))) claims.add("finite clause");
    if (parts.includes("i")) claims.add("infinitive");
    for (const [at, part] of parts.filter((one) => one.startsWith(".")).entries())
      if (role.split(",")[at] === "object") claims.add(part);
  }
  return claims;
}

/** @param entries Pairs of a verb and its rows. */
export function scoreVerbnet(entries, verbnet) {
  const tallies = new Map(KINDS.map((kind) => [kind, { right: [], wrong: [], missed: [] }]));
  for (const [verb, rows] of entries.filter(([name]) => verbnet.has(name))) {
    const [claims, traits] = [claimsOf(rows), verbnet.get(verb)];
    for (const name of new Set(["object", ...claims, ...traits])) {
      const negated = name === "object";
      const [claimed, listed] = [claims.has(name) !== negated, traits.has(name) !== negated];
      const tally = tallies.get(negated ? KINDS[0] : name) ?? tallies.get(KINDS[4]);
      if (claimed || listed) tally[claimed && listed ? "right" : claimed ? "wrong" : "missed"].push(`${verb} ${name}`);
    }
  }
  return tallies;
}
