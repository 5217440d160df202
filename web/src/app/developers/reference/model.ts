// What the reference shows. Both APIs are turned into this, so that one page serves both.

/** A piece of a type's name. `link` is the id of the entry that defines it. */
export interface TypePart {
  text: string;
  link?: string;
}

export interface Field {
  name: string;
  type: TypePart[];
  /** Short facts, such as "required" or "1 to 50". */
  notes: string[];
  description: string;
  /** Those of an object that has no entry of its own. */
  fields: Field[];
  /** It is not a field, but one of several shapes that its parent can have. */
  isVariant?: boolean;
}

/** Parameters, a body, a response, or the members of a type. */
export interface Section extends Omit<Field, 'name' | 'isVariant'> {
  title: string;
}

export interface Entry {
  /** The fragment of its address. */
  id: string;
  /** "GET", "rpc", "message" and the like. */
  kind: string;
  name: string;
  summary: string;
  description: string;
  facts: { name: string; value: string; isCode?: boolean }[];
  /** Who may call it. A type has none. */
  access?: { scopes: string[]; isOpen: boolean };
  sections: Section[];
}

export interface Group {
  name: string;
  entries: Entry[];
}

export function flatten(fields: Field[]): Field[] {
  return fields.flatMap((field) => [field, ...flatten(field.fields)]);
}

/** The ids of the entries that this one names. */
export function linksOf({ sections }: Entry): string[] {
  const typed = sections.flatMap((section) => [section, ...flatten(section.fields)]);
  return typed.flatMap(({ type }) => type.flatMap(({ link }) => link ?? []));
}
