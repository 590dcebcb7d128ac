import { causeOf, VerbclassError } from "../base/errors.ts";
import type { Input } from "./input.ts";

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly parent: XmlElement | undefined;
  /** Its own text, without that of its children. */
  text: string;
  readonly children: XmlElement[];
}

export const childrenOf = (element: XmlElement, name: string) =>
  element.children.filter((child) => child.name === name);
export const textOf = (element: XmlElement, name: string) => childrenOf(element, name)[0]?.text.trim() ?? "";

const DECLARATION = /^\s*<\?xml[^>]*>/;

/**
 * Hands over each element of the given names with all inside it, and keeps nothing else. No DTD is read, so an
 * entity that one defines is an error.
 * @param rootless The file may be a row of elements without a root.
 */
export async function readElements(
  input: Input,
  names: readonly string[],
  visit: (element: XmlElement) => void,
  rootless = false,
): Promise<void> {
  const { SaxesParser } = (await import("saxes")).default;
  const parser = new SaxesParser({ fragment: rootless });
  let open: XmlElement | undefined;
  let inside = 0;
  const addText = (text: string) => {
    if (inside > 0) open!.text += text;
  };
  parser.on("opentag", ({ name, attributes }) => {
    const element = { name, attributes: attributes as Record<string, string>, parent: open, text: "", children: [] };
    if (inside > 0) open!.children.push(element);
    if (inside > 0 || names.includes(name)) inside++;
    open = element;
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => {
    if (inside > 0 && --inside === 0) visit(open!);
    open = open!.parent;
  });
  try {
    const encoding = /^<\?xml[^>]*encoding=["']([^"']+)/.exec(await input.head())?.[1];
    const decoder = new TextDecoder(encoding, { fatal: true });
    for await (const chunk of input.chunks()) {
      const text = decoder.decode(chunk, { stream: true });
      parser.write(rootless ? text.replace(DECLARATION, "") : text);
    }
    parser.close();
  } catch (error) {
    if (error instanceof VerbclassError) throw error;
    throw new VerbclassError(
      `the XML cannot be read (${causeOf(error).replace(/^\d+:\d+: |\.$/g, "")})`,
      "Check that the file is whole and defines no entities of its own",
      { file: input.name, line: parser.line },
    );
  }
}
