import type { Choice } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import type { Counts } from "../records/counts/counts.ts";
import type { Settings } from "../records/settings.ts";
import { matchCorrections } from "./corrections.ts";
import { settled } from "./settle.ts";

export const DEFAULT_REPAIR = "forms";

/** What a repair learns from counts: what each wrong lemma becomes. */
export function learnRepairs(counts: Counts, repair: Choice | undefined, context: Context): Map<string, string | null> {
  const names = repair ? createPlugin("repair", repair, context)(counts) : new Map<string, string | null>();
  // A multi-word verb has the forms of its base verb, so a repair would take it for a wrong lemma.
  for (const unit of counts.settings.multiwords ?? []) names.delete(unit);
  return names;
}

/** What each repaired lemma becomes. The user's corrections win, and apply to the results of the learned ones too. */
export function lemmaRepairs(
  counts: Counts,
  { repair, corrections = [] }: Pick<Settings, "repair" | "corrections">,
  context: Context,
  learned: Iterable<readonly [string, string | null]> = learnRepairs(counts, repair, context),
): Map<string, string | null> {
  if (corrections.length === 0) return learned instanceof Map ? learned : new Map(learned);
  const names = new Map(learned);
  const known = [...counts.frequencies().keys(), ...names.values()];
  const own = matchCorrections(
    corrections,
    known.filter((lemma) => lemma !== null),
    context,
  );
  for (const target of own.values()) if (target !== null) names.delete(target);
  for (const [lemma, target] of names)
    if (target !== null && own.has(target)) names.set(lemma, own.get(target) ?? null);
  return new Map([...names, ...own]);
}

/** The counts with their lemmas repaired as the settings say, and their doubts settled. */
export function repairCounts(
  counts: Counts,
  settings: Pick<Settings, "repair" | "corrections">,
  context: Context,
): Counts {
  return settled(counts.renamed(lemmaRepairs(counts, settings, context)), context);
}
