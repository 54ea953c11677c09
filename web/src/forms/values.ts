import type { Form, Values } from "../api.ts";

export type Field = Form["fields"][number];

export interface FieldProps<F extends { value: unknown }> {
  field: F;
  value: F["value"];
  onChange(value: F["value"]): void;
}

export function defaults(fields: Field[]): Values {
  return Object.assign(
    {},
    ...fields.map((field) =>
      field.widget !== "group"
        ? { [field.name]: field.value }
        : field.name
        ? { [field.name]: defaults(field.fields) }
        : defaults(field.fields)
    ),
  );
}

/** An option's value may be a whole document. */
export const same = (a: unknown, b: unknown) =>
  a === b || (typeof a === "object" && typeof b === "object" && JSON.stringify(a) === JSON.stringify(b));
