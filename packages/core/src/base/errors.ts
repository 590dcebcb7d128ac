/** Where in an input a fault lies. */
export interface Place {
  file?: string | undefined;
  line?: number | undefined;
}

/** A fault that the user can put right. It is shown as one line, without a stack trace. */
export class VerbclassError extends Error {
  override readonly name = "VerbclassError";

  /**
   * @param problem What was found and what was expected.
   * @param remedy What to do about it.
   */
  constructor(
    readonly problem: string,
    readonly remedy = "",
    readonly place: Place = {},
  ) {
    const where = [place.file, place.line].filter((part) => part !== undefined).join(":");
    super(`${where && `${where}: `}${problem}${remedy && `. ${remedy}`}`);
  }

  /** The same fault in a named file. A line counted within a block moves down by `linesBefore`. */
  within(file: string, linesBefore = 0): VerbclassError {
    const line = this.place.line === undefined ? undefined : this.place.line + linesBefore;
    return new VerbclassError(this.problem, this.remedy, { file, line });
  }
}

/** An error as it crosses between threads. */
export type Fault = Pick<VerbclassError, "problem" | "remedy" | "place">;

export function toFault(error: unknown): Fault {
  if (!(error instanceof VerbclassError)) return { problem: causeOf(error), remedy: "", place: {} };
  return { problem: error.problem, remedy: error.remedy, place: error.place };
}

export function fromFault({ problem, remedy, place }: Fault): VerbclassError {
  return new VerbclassError(problem, remedy, place);
}

/** The first line of whatever was thrown. */
export function causeOf(error: unknown): string {
  return String(error instanceof Error ? error.message : error).split("\n", 1)[0] ?? "";
}

/** Text from an input, made safe and short enough for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

const MOST_NAMED = 20;

/** The start of a list, for a message. A name with a control character is quoted, so that no terminal obeys it. */
export function nameSome(names: readonly string[]): string {
  const shown = names.slice(0, MOST_NAMED).map((name) => (/\p{Cc}/u.test(name) ? quote(name) : name));
  return `${shown.join(", ")}${names.length > MOST_NAMED ? ", …" : ""}`;
}
