import type { Choice, ResultTable } from "@verbclass/core";

/** One way to cluster. */
export interface GridSetting {
  /** Gives the stages, clusterers and distance unless they are set; `default` by default. */
  preset?: string;
  /** In place of the preset's stages. */
  stages?: readonly Choice[];
  /** After them. Those of the base and of every axis add up. */
  use?: readonly Choice[];
  method?: readonly Choice[];
  distance?: Choice;
  /** By default the number of gold classes. */
  k?: number;
  /** Starts from the gold classes. */
  start?: "gold";
  /** Repeats with consecutive seeds. */
  runs?: number;
  /** Each run clusters only the verbs of this many gold classes, drawn at random. */
  classes?: number;
  /** The verbs to cluster besides the gold verbs: those in a range of frequency, or a random draw from all. */
  verbs?: { frequency: readonly [number, number] } | { random: number };
  /** `clustered` fits the stages on the clustered verbs alone, which is quicker; by default also on all frequent ones. */
  fit?: "clustered" | "frequent";
}

/** Settings by label, or for an axis that is named after a setting, its values or a range of them. */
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
