import type { Static, TSchema } from "@sinclair/typebox";
import { type TypeCheck, TypeCompiler } from "@sinclair/typebox/compiler";

/**
 * Makes the function that tells whether a value fits a schema. The schema is compiled to code at the first call,
 * because millions of records may follow and most commands check none.
 */
export function fitting<Schema extends TSchema>(schema: Schema): (value: unknown) => value is Static<Schema> {
  let compiled: TypeCheck<Schema> | undefined;
  return (value): value is Static<Schema> => {
    compiled ??= TypeCompiler.Compile(schema);
    return compiled.Check(value);
  };
}
