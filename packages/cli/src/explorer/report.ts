import { createHash } from "node:crypto";
import {
  type Classes,
  classificationOf,
  languageName,
  nameOf,
  type StudyOptions,
  VerbclassError,
  verbsByClass,
} from "@verbclass/core";
import { readGold } from "@verbclass/eval";
import { createContext } from "../open.ts";
import { type Contents, JUDGEMENTS, type ReportClass } from "./contents.ts";
import { evidenceFrom } from "./evidence.ts";
import { goldComparison } from "./gold.ts";
import { pageOf } from "./html.ts";
import { projectVerbs } from "./map.ts";
import { neighboursOf } from "./neighbours.ts";
import { fileName, originOf } from "./origin.ts";
import { type ReportInput, type Subject, subjectOf } from "./subject.ts";
import { treeOf } from "./tree.ts";

export type { ReportInput };

export interface Report {
  readonly classes: Classes;
  /** One page that needs no other file. */
  readonly html: string;
}

type ReportOptions = StudyOptions & { gold?: string | undefined; judgements?: string | undefined };

function titleFor(lang: string): string {
  const language = languageName(lang);
  return language ? `${language} verb classes` : "Verb classes";
}

/** The most coherent first. One verb alone says nothing about coherence, so such classes come last. */
function classList({ classes, judgements }: Subject): ReportClass[] {
  const descriptions = new Map(classes.descriptions.map((description) => [description.class, description]));
  const list = [...verbsByClass(classificationOf(classes))].map(([id, verbs]): ReportClass => {
    const { label = verbs.slice(0, 3).join(", "), features = [], coherence } = descriptions.get(id) ?? {};
    const judgement = JUDGEMENTS[judgements.get(id) as keyof typeof JUDGEMENTS];
    return { id, label, features, coherence: verbs.length > 1 ? coherence : undefined, judgement };
  });
  const rank = ({ coherence }: ReportClass) => coherence ?? -Number.MAX_VALUE;
  return list.sort((a, b) => rank(b) - rank(a));
}

export async function makeReport(given: readonly ReportInput[], options: ReportOptions): Promise<Report> {
  const context = await createContext(options);
  const gold = options.gold === undefined ? undefined : await readGold(options.gold);
  const subject = await subjectOf(given, options, context);
  const { classes, study } = subject;
  const vectors = await study?.vectors();
  if (classes.members.length === 0) throw new VerbclassError("the classes have no verbs", "Check the stage before");
  const comparison = gold && (await goldComparison(fileName(options.gold!), gold, classes, context));
  const counts = vectors?.counts && (await study?.repairedCounts([]));
  const settings = { ...vectors?.settings, ...classes.settings };
  const lang = nameOf(settings.lang ?? options.lang ?? "");
  const classification = classificationOf(classes);
  const frequencies = new Map(vectors?.verbs.map((verb, row) => [verb, vectors.frequencies[row]]));
  const nearest = vectors
    ? neighboursOf(
        classes.members.map(({ verb }) => verb),
        vectors,
        context,
      )
    : [];
  const points = projectVerbs(nearest, context.seed);
  const paths = (...values: unknown[]) => values.filter((value) => typeof value === "string");
  const files = {
    files: paths(...given).map((path) => (path === "-" ? "standard input" : path)),
    "verb list": paths(options.verbs),
    "started from": paths(options.start),
    "gold standard": paths(options.gold),
    judgements: paths(options.judgements),
    wordnet: context.wordnet,
    plugins: [options.plugin ?? []].flat().map((plugin) => (typeof plugin === "string" ? plugin : plugin.name)),
  };
  const contents: Contents = {
    id: createHash("sha256")
      .update(JSON.stringify([...classification, ...subject.judgements]))
      .digest("hex"),
    title: titleFor(lang),
    lang,
    verbs: classes.members.map(({ verb, frequency = frequencies.get(verb), confidence }, place) => ({
      verb,
      classes: classification.get(verb)!,
      frequency,
      confidence,
      point: points[place],
    })),
    classes: classList(subject),
    tree: await treeOf(classes, vectors, context),
    gold: comparison,
    origin: originOf(files, counts?.totals, { ...settings, ranks: options.ranks?.join(" to ") }),
  };
  const evidence = vectors && (await evidenceFrom(counts, context));
  const html = await pageOf(
    contents,
    evidence && ((place) => ({ ...evidence(classes.members[place].verb), nearest: nearest[place] })),
  );
  return { classes, html };
}
