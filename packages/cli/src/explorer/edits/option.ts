import type { Options } from "@verbclass/core";

/** The option of the commands that apply a person's corrections. */
export const EDITS_OPTION = {
  edits: {
    type: "string",
    value: "folder",
    summary: "apply the corrections that verbclass serve wrote to this folder",
  },
} as const satisfies Options;
