import { type Lexicon, type LexiconEntry, lexiconLines, type Pieces } from "@verbclass/core";
import type { OutputFormat } from "../command.ts";
import { jsonArray, tsvLines } from "../tabulate.ts";
import type { Columns } from "./rows.ts";

const percent = (share: number) => `${(100 * share).toFixed(0)}%`;

function fillerTexts({ fillers = {} }: LexiconEntry): string[] {
  return Object.entries(fillers).map(([slot, heads]) => `${slot} = ${heads.join(", ")}`);
}

const COLUMNS: Columns<LexiconEntry> = {
  verb: ({ verb }) => verb,
  frame: ({ frame }) => frame,
  confidence: ({ confidence }) => confidence,
  reason: ({ reason }) => reason,
  count: ({ count }) => count,
  share: ({ share }) => share,
  fillers: (entry) => fillerTexts(entry).join("; "),
  sentence: ({ examples }) => examples?.[0]?.text,
  id: ({ examples }) => examples?.[0]?.id,
};

function* text(entries: readonly LexiconEntry[]): Generator<string> {
  for (const [place, entry] of entries.entries()) {
    const { verb, frame, count, share, confidence, reason, examples = [] } = entry;
    if (verb !== entries[place - 1]?.verb) yield `${place > 0 ? "\n" : ""}${verb}\n`;
    const figures = [
      count !== undefined && `${count}×`,
      share !== undefined && percent(share),
      confidence !== undefined && `confidence ${confidence.toFixed(2)}`,
    ];
    yield `${`  ${frame.padEnd(20)} ${figures.filter(Boolean).join("  ")}`.trimEnd()}\n`;
    const cited = examples.map(({ text, id }) => `> ${text}${id === undefined ? "" : ` [${id}]`}`);
    for (const line of [...(reason ? [reason] : []), ...fillerTexts(entry), ...cited]) yield `      ${line}\n`;
  }
}

export function formatLexicon(lexicon: Lexicon, format: OutputFormat): Pieces {
  const { entries } = lexicon;
  if (format === "text") return text(entries);
  if (format !== "tsv") return format === "json" ? jsonArray(lexiconLines(lexicon)) : lexiconLines(lexicon);
  const proposed = entries.length === 0 || entries.some(({ confidence }) => confidence !== undefined);
  const columns = Object.keys(COLUMNS).filter((name) => proposed || (name !== "confidence" && name !== "reason"));
  return tsvLines(
    columns,
    entries.map((entry) => columns.map((name) => COLUMNS[name](entry))),
  );
}
