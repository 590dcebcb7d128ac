// Gathers what the page shows from the start: the classes, the map, the dendrogram, the scores and the settings.
import { createHash } from "node:crypto";
import { type Context, languageName, nameOf, type Vectors } from "@verbclass/core";
import { MultiSet } from "mnemonist";
import { type Contents, JUDGEMENTS, type ReportClass, type ReportVerb } from "./contents.ts";
import { foundClasses } from "./edits/apply.ts";
import { goldComparison } from "./gold.ts";
import { projectVerbs } from "./map/projection.ts";
import { colourClasses, fidelityOf, surroundingsOf } from "./map/surroundings.ts";
import { NEAREST, neighboursOf } from "./neighbours.ts";
import { fileName, originOf, type Sources } from "./origin.ts";
import type { Subject } from "./subject.ts";
import { treeOf } from "./tree.ts";

const digestOf = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

function titleFor(lang: string): string {
  const language = languageName(lang);
  return language ? `${language} verb classes` : "Verb classes";
}

/** The most coherent first. One verb alone says nothing about coherence, so such classes come last. */
function classList({ classes, judgements }: Subject, colours: ReadonlyMap<string, number>): ReportClass[] {
  const descriptions = new Map(classes.descriptions.map((description) => [description.class, description]));
  const found = foundClasses(classes);
  const sizes = new MultiSet<string>();
  for (const id of found.verbs.flatMap((verb) => verb.classes)) sizes.add(id);
  const list = found.classes.map(({ id, label }): ReportClass => {
    const { features = [], coherence } = descriptions.get(id) ?? {};
    const judgement = JUDGEMENTS[judgements.get(id) as keyof typeof JUDGEMENTS];
    return {
      id,
      label,
      features,
      coherence: sizes.count(id) > 1 ? coherence : undefined,
      judgement,
      colour: colours.get(id),
    };
  });
  const rank = ({ coherence }: ReportClass) => coherence ?? -Number.MAX_VALUE;
  return list.sort((a, b) => rank(b) - rank(a));
}

/** How the selected verbs lie to each other. A store keeps this. */
function layOut({ classes, study }: Subject, verbs: readonly string[], vectors: Vectors | undefined, context: Context) {
  async function compute() {
    const nearest = vectors ? neighboursOf(verbs, vectors, context) : [];
    return {
      nearest,
      points: projectVerbs(nearest, context.seed),
      tree: await treeOf(classes, verbs, vectors, context),
    };
  }
  if (!study?.store) return compute();
  return study.keepDescribed(`layout ${digestOf([verbs, classes.tree, classes.settings.clusterers])}`, compute);
}

/**
 * @param vectors Their selected verbs are laid out, also those that the classes do not list.
 * @param frequencies Any further verb among these can be opened.
 */
export async function gather(
  subject: Subject,
  vectors: Vectors | undefined,
  frequencies: ReadonlyMap<string, number>,
  sources: Sources,
  context: Context,
): Promise<Contents> {
  const { classes, gold, judgements, study } = subject;
  const found = foundClasses(classes).verbs;
  const laid = [
    ...new Set([...found.map(({ verb }) => verb), ...(vectors?.selected.map((row) => vectors.verbs[row]) ?? [])]),
  ];
  const { nearest, points, tree } = await layOut(subject, laid, vectors, context);
  const surroundings = surroundingsOf(points, NEAREST);
  const fitted = new Map(vectors?.verbs.map((verb, row) => [verb, vectors.frequencies[row]]));
  const verbs = [...new Set([...laid, ...frequencies.keys()])].map((verb, place): ReportVerb => {
    const member = classes.members.at(place);
    return {
      verb,
      classes: found[place]?.classes ?? [],
      frequency: member?.frequency ?? fitted.get(verb) ?? frequencies.get(verb),
      confidence: member?.confidence,
      point: points[place],
      nearest: nearest[place],
      unlisted: member ? undefined : true,
    };
  });
  const lang = nameOf(classes.settings.lang ?? vectors?.settings.lang ?? sources.options.lang ?? "");
  return {
    // Release 0.1.0 kept corrections under this very digest.
    id: digestOf([...found.map((one) => [one.verb, one.classes]), ...judgements]),
    title: titleFor(lang),
    lang,
    verbs,
    classes: classList(
      subject,
      points.length > 0
        ? colourClasses(
            verbs.map((one) => one.classes[0]),
            surroundings,
          )
        : new Map(),
    ),
    tree,
    gold: gold && (await goldComparison(fileName(sources.options.gold!), gold, classes, context)),
    mapFidelity: points.length > 0 ? fidelityOf(nearest, surroundings) : undefined,
    origin: originOf(classes, vectors?.settings, vectors?.counts && (await study?.repairedCounts([]))?.totals, sources),
  };
}
