import { compareText, type Guests, hostRows, type Table, transpose, type View } from "@verbclass/core";

export interface TableViewOptions {
  /** The fewest verbs that a feature must be seen with; by default one in a thousand, but from 2 to 5. */
  leastVerbs?: number | undefined;
  /** What a context adds before the names of its features; nothing leaves it out. Contexts of one name add up. */
  prefixOf?: (context: string) => string | undefined;
  guests?: Guests;
}

/** The table's rows by prefix, each after the number of its verb, in the order of the verbs. */
function rowsByPrefix(table: Table, verbs: readonly string[], prefixOf: (context: string) => string | undefined) {
  const groups = new Map<string, number[]>();
  const groupOf = table.data.contextNames.map((context) => {
    const prefix = prefixOf(context);
    return prefix === undefined ? undefined : (groups.get(prefix) ?? groups.set(prefix, []).get(prefix));
  });
  for (const [number, verb] of verbs.entries()) {
    table.forEachRow(verb, (row) => groupOf[table.data.rowContexts[row]]?.push(number, row));
  }
  return [...groups].sort(([a], [b]) => compareText(a, b));
}

/** A table as a view of counts. It is built column by column from the table's own numbers, as there are millions. */
export function tableView(
  name: string,
  table: Table,
  verbs: readonly string[],
  {
    guests,
    leastVerbs = Math.min(Math.max(Math.round(hostRows(verbs.length, guests).length / 1000), 2), 5),
    prefixOf = (context) => context,
  }: TableViewOptions,
): View {
  const { features: words, matrix } = table.data;
  const features: string[] = [];
  const starts = [0];
  const indices = new Int32Array(matrix.indices.length);
  const values = new Float64Array(indices.length);
  // By word, within one prefix: its numbers of hosts and of all verbs, the last of them, and where its next entry goes.
  const spread = new Int32Array(words.length);
  const sizes = new Int32Array(words.length);
  const lastVerb = new Int32Array(words.length).fill(-1);
  const next = new Int32Array(words.length);
  const seen = new Int32Array(words.length);

  function countVerbs(rows: readonly number[]): Int32Array {
    let size = 0;
    for (let pair = 0; pair < rows.length; pair += 2) {
      const verb = rows[pair];
      const votes = guests?.[verb] ? 0 : 1;
      for (let at = matrix.starts[rows[pair + 1]], end = matrix.starts[rows[pair + 1] + 1]; at < end; at++) {
        const word = matrix.indices[at];
        if (lastVerb[word] === verb) continue;
        lastVerb[word] = verb;
        spread[word] += votes;
        if (sizes[word]++ === 0) seen[size++] = word;
      }
    }
    return seen.subarray(0, size);
  }

  function fillColumns(rows: readonly number[]): void {
    for (let pair = 0; pair < rows.length; pair += 2) {
      const verb = rows[pair];
      for (let at = matrix.starts[rows[pair + 1]], end = matrix.starts[rows[pair + 1] + 1]; at < end; at++) {
        const word = matrix.indices[at];
        if (spread[word] < leastVerbs) continue;
        if (lastVerb[word] !== verb) indices[next[word]++] = verb;
        lastVerb[word] = verb;
        values[next[word] - 1] += matrix.values[at];
      }
    }
  }

  for (const [prefix, rows] of rowsByPrefix(table, verbs, prefixOf)) {
    const own = countVerbs(rows);
    for (const word of own.filter((other) => spread[other] >= leastVerbs).sort()) {
      features.push(prefix ? `${prefix} ${words[word]}` : words[word]);
      lastVerb[word] = -1;
      next[word] = starts.at(-1)!;
      starts.push(next[word] + sizes[word]);
    }
    fillColumns(rows);
    for (let at = 0; at < own.length; at++) {
      spread[own[at]] = sizes[own[at]] = 0;
      lastVerb[own[at]] = -1;
    }
  }
  const byFeature = { rows: features.length, columns: verbs.length, starts: Int32Array.from(starts), indices, values };
  return { name, unit: "count", features, matrix: transpose(byFeature) };
}
