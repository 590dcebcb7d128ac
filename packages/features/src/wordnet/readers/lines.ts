import { text } from "node:stream/consumers";
import type { Input } from "@verbclass/core";

export async function linesOf(input: Input): Promise<string[]> {
  return (await text(input.chunks())).split(/\r?\n/);
}
