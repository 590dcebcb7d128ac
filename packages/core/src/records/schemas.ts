// What a record must be like for verbclass to work with it. Records may have passed through other programs, so each is
// checked when it is read. Fields that are not named here are left alone.
import * as Type from "@sinclair/typebox";
import { fitting } from "../base/schema.ts";

type Check = (record: unknown) => boolean;

const text = Type.String();
const texts = Type.Array(text);
const number = Type.Number();
const optional = <Fields extends Type.TProperties>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, schema]) => [name, Type.Optional(schema)]));
/** An object with the first fields, which may have the second too. */
const record = (fields: Type.TProperties, more: Type.TProperties = {}) => Type.Object({ ...fields, ...optional(more) });

export const isHeader: Check = fitting(
  record(
    {},
    {
      settings: record(
        {},
        {
          ...{ lang: text, preset: text, repair: text, distance: text },
          ...{ observers: texts, tables: texts, stages: texts, clusterers: texts, transform: texts },
          learned: record({
            ...{ repair: text, clauses: number },
            repairs: Type.Array(Type.Tuple([text, Type.Union([text, Type.Null()])])),
            decisions: Type.Array(record({ verb: text, doubt: text, answer: text })),
          }),
          corrections: Type.Array(Type.Array(Type.Unknown())),
        },
      ),
    },
  ),
);

export const isEnd: Check = fitting(record({}, { totals: Type.Record(text, Type.Integer()) }));

export const isClause: Check = fitting(
  record(
    {
      ...{ verb: text, form: text, construction: text, frames: texts, auxiliaries: texts },
      slots: Type.Array(record({ function: text }, { preposition: text, case: text, head: text, filler: text })),
      observations: Type.Object({}, { additionalProperties: texts }),
      sentence: record({ text }),
    },
    { token: Type.Integer() },
  ),
);

const tokens = Type.Array(Type.Integer());
const markedSlot = Type.Union([Type.Tuple([text, tokens]), Type.Tuple([text, tokens, text])]);

export const isTableRow: Check = fitting(
  record(
    { verb: text },
    {
      context: text,
      features: texts,
      counts: Type.Array(Type.Number({ minimum: 0 })),
      examples: Type.Array(
        record({ text, form: text, rank: number }, { token: Type.Integer(), slots: Type.Array(markedSlot) }),
      ),
    },
  ),
);

export const isView: Check = fitting(record({ view: text, features: texts }));

const vector = record({ values: Type.Array(number) }, { columns: Type.Array(Type.Integer()) });
export const isVerbVector: Check = fitting(
  record({ verb: text, frequency: number }, { views: Type.Object({}, { additionalProperties: vector }) }),
);

export const isMember: Check = fitting(record({ verb: text, class: Type.Union([text, Type.Null()]) }));
