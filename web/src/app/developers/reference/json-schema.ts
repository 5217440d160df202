import type { Field, TypePart } from './model';

/** The keywords that zod writes. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  format?: string;
  pattern?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  items?: Schema;
  prefixItems?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | boolean;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
}

export type Shape = Omit<Field, 'name'>;

const text = (words: string): TypePart[] => [{ text: words }];
const joined = (types: TypePart[][], word: string) =>
  types.flatMap((type, index) => (index ? [{ text: word }, ...type] : type));
const valuesOf = (schema: Schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);

function range(least: number | undefined, most: number | undefined, unit = ''): string[] {
  // Zod gives every integer the bounds of a safe one.
  const [from, to] = [least, most].map((bound) =>
    bound === undefined || Math.abs(bound) === Number.MAX_SAFE_INTEGER ? undefined : bound.toLocaleString('en'),
  );
  const units = unit && ` ${unit}${(most ?? least) === 1 ? '' : 's'}`;
  if (from && to) return [`${from === to ? from : `${from} to ${to}`}${units}`];
  if (from) return [`at least ${from}${units}`];
  return to ? [`at most ${to}${units}`] : [];
}

function limitsOf(schema: Schema): string[] {
  const { format, pattern, exclusiveMinimum, exclusiveMaximum } = schema;
  return [
    // A format's own pattern is hundreds of characters long, and says no more.
    ...(format ? [format] : pattern ? [`matches \`${pattern}\``] : []),
    ...(exclusiveMinimum === undefined ? [] : [`above ${exclusiveMinimum}`]),
    ...(exclusiveMaximum === undefined ? [] : [`below ${exclusiveMaximum}`]),
    ...range(schema.minimum, schema.maximum),
    ...range(schema.minLength, schema.maxLength, 'character'),
    ...range(schema.minItems, schema.maxItems, 'item'),
    ...('default' in schema ? [`default \`${JSON.stringify(schema.default)}\``] : []),
  ];
}

export function fieldOf(name: string, schema: Schema, isRequired: boolean): Field {
  const shape = shapeOf(schema);
  return { ...shape, name, notes: [...(isRequired ? [] : ['optional']), ...shape.notes] };
}

/** Objects that are alternatives. What they all have is shown once, and each is named by the field that tells it apart. */
function variantsOf(objects: Schema[]): Field[] {
  const shapes = objects.map(shapeOf);
  const isShared = (field: Field) =>
    shapes.every(({ fields }) => fields.some((each) => JSON.stringify(each) === JSON.stringify(field)));
  const shared = shapes[0]?.fields.filter(isShared) ?? [];
  const sharedNames = shared.map(({ name }) => name);
  const tag = Object.keys(objects[0]?.properties ?? {}).find(
    (name) => !sharedNames.includes(name) && objects.every(({ properties }) => valuesOf(properties?.[name] ?? {})),
  );
  const variants = shapes.map(({ description, fields }, index) => {
    const value = fields.find(({ name }) => name === tag)?.type[0]?.text;
    const own = fields.filter(({ name }) => name !== tag && !sharedNames.includes(name));
    const names = own.map(({ name }) => `\`${name}\``).join(', ') || 'those fields';
    return {
      name: value ? `With \`${tag}: ${value}\`` : `${index ? 'Or' : 'Either'} with ${names}`,
      type: [],
      notes: [],
      description,
      fields: own,
      isVariant: true,
    };
  });
  if (!tag) return [...shared, ...variants];
  const values = objects.flatMap(({ properties }) => valuesOf(properties?.[tag] ?? {}));
  const description = 'It decides which other fields there are, as listed below.';
  return [fieldOf(tag, { enum: values, description }, true), ...shared, ...variants];
}

function unionOf(members: Schema[]): Shape {
  const objects = members.filter(({ properties }) => properties);
  const merged =
    objects.length > 1 ? [{ type: text('object'), notes: [], description: '', fields: variantsOf(objects) }] : [];
  const shapes = [
    ...merged,
    ...members.filter((member) => objects.length < 2 || !objects.includes(member)).map(shapeOf),
  ];
  return combined(shapes, ' | ');
}

function combined(shapes: Shape[], word: string): Shape {
  return {
    type: joined(
      shapes.map(({ type }) => type),
      word,
    ),
    notes: shapes.flatMap(({ notes }) => notes),
    description: shapes.flatMap(({ description }) => description || []).join('\n'),
    fields: shapes.flatMap(({ fields }) => fields),
  };
}

function structureOf(schema: Schema): Shape {
  const { $ref, type, items, prefixItems, properties, required, additionalProperties, propertyNames, allOf } = schema;
  const plain = (parts: TypePart[]) => ({ type: parts, notes: [], description: '', fields: [] });
  const values = valuesOf(schema);
  const members = schema.oneOf ?? schema.anyOf;
  if ($ref) {
    const name = $ref.slice($ref.lastIndexOf('/') + 1);
    return plain([{ text: name, link: name }]);
  }
  if (values) return plain(text(values.map((value) => JSON.stringify(value)).join(' | ')));
  if (members) return unionOf(members);
  if (allOf) return combined(allOf.map(shapeOf), ' & ');
  if (prefixItems) {
    const tuple = combined(prefixItems.map(shapeOf), ', ');
    return { ...tuple, type: [...text('['), ...tuple.type, ...text(']')] };
  }
  if (items) {
    const item = shapeOf(items);
    const isUnion = item.type.some((part) => part.text.includes(' | '));
    const parts = isUnion ? [...text('('), ...item.type, ...text(')[]')] : [...item.type, ...text('[]')];
    return { ...item, type: parts, notes: item.notes.map((note) => `each: ${note}`) };
  }
  if (properties) {
    const fields = Object.entries(properties).map(([name, each]) => fieldOf(name, each, !!required?.includes(name)));
    return { ...plain(text('object')), fields };
  }
  if (typeof additionalProperties === 'object') {
    const [key, value] = [shapeOf(propertyNames ?? { type: 'string' }), shapeOf(additionalProperties)];
    const notes = [...key.notes.map((note) => `key: ${note}`), ...value.notes.map((note) => `value: ${note}`)];
    return { ...value, type: [...text('Record<'), ...key.type, ...text(', '), ...value.type, ...text('>')], notes };
  }
  return plain(text([type ?? 'any'].flat().join(' | ')));
}

/** A schema's type as TypeScript would write it, with its limits and its fields. */
export function shapeOf(schema: Schema): Shape {
  const shape = structureOf(schema);
  const description = [schema.description, shape.description].filter(Boolean).join('\n');
  return { ...shape, notes: [...limitsOf(schema), ...shape.notes], description };
}
