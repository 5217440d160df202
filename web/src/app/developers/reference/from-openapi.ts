import { fieldOf, shapeOf, type Schema } from './json-schema';
import { linksOf, type Entry, type Group, type Section } from './model';

interface Body {
  description?: string;
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  tags?: string[];
  summary?: string;
  description?: string;
  /** A key's scope, or `public` or `none`. */
  'x-scope'?: string;
  security?: Record<string, string[]>[];
  parameters?: { name: string; in: string; required?: boolean; description?: string; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface OpenApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

const PREFIX = '/api/v1';
const BLANK = { type: [], notes: [], description: '', fields: [] };
const CREDENTIALS: Record<string, string> = {
  session: 'A session',
  apiKey: 'A key',
  appKey: 'The practice app’s key',
  uploadPass: 'The practice app’s pass',
};
const WITHOUT_SCOPE: Record<string, string> = { public: 'None needed', none: 'API keys are refused' };

function accessOf(path: string, operation: Operation): Pick<Entry, 'access' | 'facts'> {
  const { security = [{}] } = operation;
  const scopes = security.flatMap((way) => way['apiKey'] ?? []);
  const isOpen = security.some((way) => Object.keys(way).length === 0);
  const [first, ...others] = security.flatMap(Object.keys).map((scheme) => CREDENTIALS[scheme] ?? scheme);
  const ways = [first, ...others.map((words) => words.toLowerCase())].join(', or ');
  const needs = isOpen ? 'No sign-in' : path.startsWith('/admin/') ? 'An operator’s session' : ways;
  const scope = operation['x-scope'] ?? 'none';
  return {
    access: { scopes, isOpen },
    facts: [
      { name: 'Needs', value: needs },
      { name: 'Key scope', value: WITHOUT_SCOPE[scope] ?? scope, isCode: !WITHOUT_SCOPE[scope] },
    ],
  };
}

function parameters(title: string, place: string, { parameters = [] }: Operation): Section[] {
  const fields = parameters
    .filter((parameter) => parameter.in === place)
    .map(({ name, schema, description, required }) => fieldOf(name, { description, ...schema }, !!required));
  return fields.length ? [{ ...BLANK, title, fields }] : [];
}

function bodyOf(title: string, { content = {}, description = '' }: Body): Section {
  const types = Object.keys(content);
  const [json] = types.filter((type) => /[/+]json$/.test(type));
  const shape = json && shapeOf(content[json]?.schema ?? {});
  // Fastify fills in a description where the route has none.
  const own = description === 'Default Response' ? '' : description;
  if (!shape) return { ...BLANK, title, notes: types, description: own };
  return { ...shape, title, notes: [...types, ...shape.notes], description: shape.description || own };
}

function routeEntry(method: string, path: string, operation: Operation): Entry {
  const { summary = '', description = '', requestBody, responses } = operation;
  const { access, facts } = accessOf(path, operation);
  const kind = method.toUpperCase();
  return {
    // Braces would be escaped in an address.
    id: kind + path.replace(/\{(\w+)\}/g, ':$1'),
    kind,
    name: path,
    summary,
    description,
    access,
    facts: [...facts, { name: 'Path', value: PREFIX + path, isCode: true }],
    sections: [
      ...parameters('Path parameters', 'path', operation),
      ...parameters('Query parameters', 'query', operation),
      ...parameters('Headers', 'header', operation),
      ...(requestBody ? [bodyOf('Request body', requestBody)] : []),
      ...Object.entries(responses).map(([status, body]) =>
        bodyOf(status === 'default' ? 'Errors' : `Response ${status}`, body),
      ),
    ],
  };
}

function schemaEntry(name: string, schema: Schema): Entry {
  const { description, ...shape } = shapeOf(schema);
  const sections = [{ ...shape, title: shape.fields.length ? 'Fields' : 'Type', description: '' }];
  return { id: name, kind: 'schema', name, summary: description, description: '', facts: [], sections };
}

export function fromOpenApi({ paths, components: { schemas } }: OpenApiDocument): Group[] {
  const byTag = new Map<string, Entry[]>();
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      const [tag = 'Developers'] = operation.tags ?? [];
      byTag.set(tag, [...(byTag.get(tag) ?? []), routeEntry(method, path.replace(PREFIX, ''), operation)]);
    }
  }

  // The document has each schema twice, as input and as output, and most are used in only one way.
  const used = new Map<string, Entry>();
  function reach(entry: Entry): void {
    for (const name of linksOf(entry)) {
      if (used.has(name)) continue;
      const reached = schemaEntry(name, schemas[name] ?? {});
      used.set(name, reached);
      reach(reached);
    }
  }
  [...byTag.values()].flat().forEach(reach);

  const takesKeys = ({ entries }: Group) => Number(entries.some(({ access }) => access?.scopes.length));
  const groups = [...byTag].map(([name, entries]) => ({ name, entries }));
  return [
    ...groups.sort((a, b) => takesKeys(b) - takesKeys(a)),
    { name: 'Schemas', entries: [...used.values()].sort((a, b) => a.name.localeCompare(b.name)) },
  ];
}
