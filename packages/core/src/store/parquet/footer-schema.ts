// Fields in the terms of a Parquet footer. This stands apart from the fields, because the package's public types reach
// those, and users do not have the types of hyparquet.
import type { SchemaElement } from "hyparquet";
import { type Field, type Fields, physicalType, type Scalar } from "./fields.ts";

function scalarElement(name: string, kind: Scalar): SchemaElement {
  const type = physicalType(kind);
  const annotation = type === "BYTE_ARRAY" && ({ converted_type: "UTF8", logical_type: { type: "STRING" } } as const);
  return { name, type, repetition_type: "OPTIONAL", ...annotation };
}

function elementsOf(name: string, field: Field): SchemaElement[] {
  const group = (type: "LIST" | "MAP", inner: string, members: number): SchemaElement[] => [
    { name, repetition_type: "REQUIRED", converted_type: type, logical_type: { type }, num_children: 1 },
    { name: inner, repetition_type: "REPEATED", num_children: members },
  ];
  if (field === "map") {
    const key: SchemaElement = { ...scalarElement("key", "label"), repetition_type: "REQUIRED" };
    return [...group("MAP", "key_value", 2), key, scalarElement("value", "word")];
  }
  if (typeof field === "string") return [scalarElement(name, field)];
  if (typeof field.list === "string") return [...group("LIST", "list", 1), scalarElement("element", field.list)];
  const members = Object.entries(field.list).map(([member, kind]) => scalarElement(member, kind));
  const record: SchemaElement = { name: "element", repetition_type: "REQUIRED", num_children: members.length };
  return [...group("LIST", "list", 1), record, ...members];
}

/** The schema as a file's footer states it. */
export function schemaOf(fields: Fields): SchemaElement[] {
  const columns = Object.entries(fields);
  return [
    { name: "schema", num_children: columns.length },
    ...columns.flatMap(([name, field]) => elementsOf(name, field)),
  ];
}
