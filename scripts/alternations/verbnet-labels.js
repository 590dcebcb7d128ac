// Says which verbs alternate, from the frames of their VerbNet classes. The labels serve evaluation and the fitting of a
// dozen weights. They never reach the product.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { SaxesParser } from "saxes";

const PHRASAL = /_|-(?=(away|back|down|in|off|on|out|over|through|up)$)/g;
const CAUSERS = ["Agent", "Causer", "Stimulus"];
const UNDERGOERS = ["Patient", "Theme", "Experiencer"];
const RECEIVERS = ["Recipient", "Goal", "Destination"];

/**
 * The classes by which Levin 1993 shows the causative, and its limits. Their labels are the most reliable, but for the
 * many derived verbs in `other_cos`, of which most are only transitive.
 */
const CORE = {
  yes: "break bend cooking roll other_cos".split(" "),
  no: `cut carve hit swat spank touch destroy murder poison give contribute appear disappearance occur entity_specific_cos
    calibratable_cos`.split(/\s+/),
};
const DERIVED = /(?:ize|ify|ate)$/;

/** The classes and subclasses of one file, each with its members and its frames, inherited ones included. */
function classesIn(file) {
  const classes = [];
  const open = [];
  let frame;
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    if (name === "VNCLASS" || name === "VNSUBCLASS")
      open.push({ name: basename(file).split("-")[0], verbs: [], frames: [...(open.at(-1)?.frames ?? [])] });
    if (name === "MEMBER") open.at(-1).verbs.push(attributes.name.replace(/^\?/, "").replace(PHRASAL, " "));
    if (name === "DESCRIPTION") {
      frame = { label: `${attributes.primary}; ${attributes.secondary}`, shape: "", values: [] };
      open.at(-1).frames.push(frame);
    }
    if (["NP", "VERB", "PREP", "ADV", "ADJ", "LEX"].includes(name)) {
      frame.shape += `${name} `;
      frame.values.push(attributes.value?.trim() ?? "");
    }
  });
  parser.on("closetag", ({ name }) => (name === "VNCLASS" || name === "VNSUBCLASS") && classes.push(open.pop()));
  parser.write(readFileSync(file, "utf8")).close();
  return classes;
}

/** The roles of the frames of one shape. Middles (`cuts easily`) and frames with clauses or adjectives are left out. */
const valuesOf = (frames, shape) =>
  frames
    .filter((it) => shape.test(it.shape) && !/Middle|\bS\b|S_|S-|ADJ|ADV/.test(it.label.split(";")[0]))
    .map((it) => it.values);

/** Each gives `yes`, `near` for a class that has one variant and lacks the other, `far`, or nothing. */
const JUDGES = {
  causative(frames) {
    const transitives = valuesOf(frames, /^NP VERB NP /);
    const subjects = valuesOf(frames, /^NP VERB ($|PREP|LEX)/).map(([subject]) => subject);
    const moves = ([subject, , object]) => CAUSERS.includes(subject) && subject !== object && subjects.includes(object);
    if (transitives.some(moves)) return "yes";
    const roles = [...subjects, ...transitives.map(([, , object]) => object)];
    return roles.some((role) => UNDERGOERS.includes(role)) ? "near" : "far";
  },
  dative(frames) {
    const doubles = valuesOf(frames, /^NP VERB NP NP /).filter(
      ([, , first, second]) => first !== "Patient" && second !== "Destination",
    );
    const phrases = valuesOf(frames, /^NP VERB NP PREP NP /).filter((values) => RECEIVERS.includes(values[4]));
    const withTo = phrases.some((values) => /\bto\b/.test(values[3]) || (values[4] === "Recipient" && !values[3]));
    // The verbs of throwing allow any preposition of direction, and VerbNet then names none.
    const receives = doubles.some(([, , first]) => RECEIVERS.includes(first));
    if (receives && (withTo || phrases.some((values) => !values[3]))) return "yes";
    return withTo || doubles.length > 0 ? "near" : "far";
  },
};

/**
 * By alternation and verb: the `label`, which is `yes` if any of the verb's classes alternates, else `near` if any is a
 * near miss, else `far`; the `share` of its classes that alternate; and whether it is in a `core` class.
 */
export function verbnetLabels(folder) {
  const classes = readdirSync(folder).flatMap((name) => (name.endsWith(".xml") ? classesIn(join(folder, name)) : []));
  const labelsBy = (judge) => {
    const judged = new Map();
    for (const { name, verbs, frames } of classes)
      for (const verb of verbs) judged.set(verb, [...(judged.get(verb) ?? []), { name, label: judge(frames) }]);
    const summary = (verb, senses) => {
      const label = ["yes", "near", "far"].find((wanted) => senses.some((sense) => sense.label === wanted));
      const isIn = (names) => senses.some(({ name }) => names.includes(name));
      const core =
        judge === JUDGES.causative && (label === "yes" ? isIn(CORE.yes) && !DERIVED.test(verb) : isIn(CORE.no));
      return { label, core, share: senses.filter((sense) => sense.label === "yes").length / senses.length };
    };
    return new Map([...judged].map(([verb, senses]) => [verb, summary(verb, senses)]));
  };
  return new Map(Object.entries(JUDGES).map(([name, judge]) => [name, labelsBy(judge)]));
}

/** The half that a verb belongs to, by its first word, so that `break` and `break up` are in the same one. */
export const halfOf = (verb) =>
  createHash("sha256").update(verb.split(" ")[0]).digest()[0] % 2 ? "held out" : "development";
