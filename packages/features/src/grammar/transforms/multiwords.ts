import {
  caseless,
  caseNamed,
  defineTransform,
  governedMark,
  type Multiword,
  markOf,
  perSymbol,
  type Slot,
} from "@verbclass/core";

/** Units are matched by these keys, so that neither letter case nor the spelling of a grammatical case matters. */
const wordKey = perSymbol(caseless);
const positionKey = perSymbol((position: string) =>
  caseless(governedMark(position) ?? caseNamed(position) ?? position),
);

function isFixed(slot: Slot, { head, position }: Multiword): boolean {
  return (
    wordKey(slot.head ?? "") === wordKey(head) && positionKey(markOf(slot) || slot.function) === positionKey(position)
  );
}

function unitsByBase(units: readonly Multiword[]): Map<string, Multiword[]> {
  const byBase = new Map<string, Multiword[]>();
  for (const unit of units) byBase.get(wordKey(unit.base))?.push(unit) ?? byBase.set(wordKey(unit.base), [unit]);
  return byBase;
}

export const multiwords = defineTransform({
  name: "multiwords",
  summary: "Makes a verb with its fixed complement a verb of its own, which lacks that slot; --multiwords chooses it",
  create() {
    let byBase: Map<string, Multiword[]> | undefined;
    return (clause, tools) => {
      byBase ??= unitsByBase(tools.multiwords);
      for (const unit of byBase.get(wordKey(clause.verb)) ?? []) {
        const fixed = clause.slots.findIndex((slot) => isFixed(slot, unit));
        if (fixed < 0) continue;
        const rest = { ...clause, slots: clause.slots.toSpliced(fixed, 1) };
        return { ...rest, verb: unit.verb, frames: tools.frames(rest) };
      }
      return clause;
    };
  },
});
