import type { Choice, ResultTable } from "@verbclass/core";

/** One way to cluster the gold verbs, which gives one row of a grid. */
export interface GridSetting {
  /** The preset that gives the stages, clusterers and distance where those are not set; `default` by default. */
  preset?: string;
  /** The stages to run in place of the preset's. */
  stages?: readonly Choice[];
  /** Further stages to run after those. The lists of the base and of every axis are joined. */
  use?: readonly Choice[];
  method?: readonly Choice[];
  distance?: Choice;
  /** The number of clusters; by default the number of gold classes. */
  k?: number;
  /** Starts from the gold classes. */
  start?: "gold";
  /** How often the clustering is repeated, with consecutive seeds. */
  runs?: number;
  /** Each run clusters only the verbs of this many gold classes, drawn at random. */
  classes?: number;
  /** The verbs to cluster besides the gold verbs: those in a range of frequency, or a random draw from all. */
  verbs?: { frequency: readonly [number, number] } | { random: number };
  /** `clustered` fits the stages on the clustered verbs alone, which is quicker; by default also on all frequent ones. */
  fit?: "clustered" | "frequent";
}

/**
 * What a grid varies along one axis. It is either settings by their labels or, for an axis that is named after a field
 * of the setting, a list or range of that field's values.
 */
export type Axis = Readonly<Record<string, GridSetting>> | readonly (string | number)[] | { from: number; to: number };

/** An experiment as data: a row for each combination of the axes' values, the last axis running fastest. */
export interface Grid {
  title: string;
  base?: GridSetting;
  vary: Readonly<Record<string, Axis>>;
  /** The columns, by the names in `MEASURES`. */
  measures?: readonly string[];
  /** Figures from elsewhere to print beside ours: a column each, in the order of the rows. */
  reference?: Readonly<Record<string, readonly (number | null)[]>>;
  figure?: ResultTable["figure"];
  notes?: readonly string[];
}

export interface GridRow {
  labels: (string | number)[];
  setting: GridSetting;
}

export function axisValues(name: string, axis: Axis): [label: string | number, setting: GridSetting][] {
  const single = (value: string | number): [string | number, GridSetting] => [
    value,
    { [name]: ["stages", "use", "method"].includes(name) ? [value] : value },
  ];
  if (Array.isArray(axis)) return axis.map(single);
  const { from, to } = axis as Record<string, unknown>;
  if (typeof from !== "number" || typeof to !== "number") return Object.entries(axis);
  return Array.from({ length: to - from + 1 }, (_, step) => single(from + step));
}

export function gridRows({ base = {}, vary }: Grid): GridRow[] {
  let rows: GridRow[] = [{ labels: [], setting: base }];
  for (const [name, axis] of Object.entries(vary)) {
    rows = rows.flatMap(({ labels, setting }) =>
      axisValues(name, axis).map(([label, own]) => ({
        labels: [...labels, label],
        setting: { ...setting, ...own, use: [...(setting.use ?? []), ...(own.use ?? [])] },
      })),
    );
  }
  return rows;
}
