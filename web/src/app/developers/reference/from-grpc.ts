import type { GrpcReference } from '@chessdrills/contracts/http';
import type { Entry, Field, Group, Section, TypePart } from './model';

type Service = GrpcReference['services'][number];
type Method = Service['methods'][number];
type Message = GrpcReference['messages'][number];
type Enum = GrpcReference['enums'][number];

const BLANK = { type: [], notes: [], description: '', fields: [] };

const shortName = (name: string) => name.replace(/^([a-z]\w*\.)+/, '');
const typeName = (name: string): TypePart =>
  name.includes('.') ? { text: shortName(name), link: name } : { text: name };
const methodId = (service: Service, { name }: Method) => `${service.name}/${name}`;

/** The first sentence of a comment is its summary. */
function split(comment: string): Pick<Entry, 'summary' | 'description'> {
  const [, summary = comment, description = ''] = /^(.+?\.)\s+([A-Z].*)$/s.exec(comment) ?? [];
  return { summary, description };
}

function declaration(kind: string, { name, file, comment }: Service | Message | Enum) {
  const facts = [
    { name: 'Full name', value: name, isCode: true },
    { name: 'File', value: file, isCode: true },
  ];
  return { id: name, kind, name: shortName(name), ...split(comment), facts };
}

function fieldOf({ name, number, comment, type, label, mapKey }: Message['fields'][number]): Field {
  const parts = mapKey
    ? [{ text: `map<${mapKey}, ` }, typeName(type), { text: '>' }]
    : [...(label ? [{ text: `${label} ` }] : []), typeName(type)];
  return { name, type: parts, notes: [`field ${number}`], description: comment, fields: [] };
}

/** A oneof stands where its first member does, and holds them all. */
function fieldsOf({ fields, oneofs }: Message): Field[] {
  return fields.flatMap((field) => {
    const oneof = oneofs.find(({ name }) => name === field.oneof);
    if (!oneof) return fieldOf(field);
    const members = fields.filter((each) => each.oneof === oneof.name);
    if (field !== members[0]) return [];
    const type = [{ text: 'oneof' }];
    return { ...BLANK, name: oneof.name, type, description: oneof.comment, fields: members.map(fieldOf) };
  });
}

function streamingOf({ clientStreaming, serverStreaming }: Method): string {
  if (clientStreaming) return serverStreaming ? 'Both ways' : 'From the client';
  return serverStreaming ? 'From the server' : 'None (unary)';
}

function serviceGroup(service: Service, messages: Message[]): Group {
  const typeOf = (name: string, isStream: boolean) => [...(isStream ? [{ text: 'stream ' }] : []), typeName(name)];
  function section(title: string, name: string, isStream: boolean): Section {
    const message = messages.find((each) => each.name === name);
    const own = message && { description: message.comment, fields: fieldsOf(message) };
    return { ...BLANK, ...own, title, type: typeOf(name, isStream) };
  }

  const methods = service.methods.map((method): Entry => ({
    id: methodId(service, method),
    kind: method.clientStreaming || method.serverStreaming ? 'stream' : 'rpc',
    name: method.name,
    ...split(method.comment),
    facts: [
      { name: 'Key scope', value: method.scope, isCode: true },
      { name: 'Streaming', value: streamingOf(method) },
      { name: 'Full name', value: methodId(service, method), isCode: true },
    ],
    access: { scopes: [method.scope], isOpen: false },
    sections: [
      section('Request', method.request, method.clientStreaming),
      section('Response', method.response, method.serverStreaming),
    ],
  }));
  const fields = methods.map(({ id, name, summary, kind }) => ({
    ...BLANK,
    name: '',
    type: [{ text: name, link: id }],
    notes: kind === 'stream' ? ['streams'] : [],
    description: summary,
  }));
  const overview: Entry = {
    ...declaration('service', service),
    access: { scopes: service.methods.map(({ scope }) => scope), isOpen: false },
    sections: [{ ...BLANK, title: 'Methods', fields }],
  };
  return { name: overview.name, entries: [overview, ...methods] };
}

function messageEntry(message: Message): Entry {
  const fields = fieldsOf(message);
  const description = fields.length === 0 ? 'It has none.' : '';
  return { ...declaration('message', message), sections: [{ ...BLANK, title: 'Fields', description, fields }] };
}

function enumEntry(each: Enum): Entry {
  const fields = each.values.map(({ name, number, comment }) => ({
    ...BLANK,
    name,
    type: [{ text: `= ${number}` }],
    description: comment,
  }));
  return { ...declaration('enum', each), sections: [{ ...BLANK, title: 'Values', fields }] };
}

export function fromGrpc({ services, messages, enums }: GrpcReference): Group[] {
  const byName = (a: Entry, b: Entry) => a.name.localeCompare(b.name);
  return [
    ...services.map((service) => serviceGroup(service, messages)),
    { name: 'Messages', entries: messages.map(messageEntry).sort(byName) },
    { name: 'Enums', entries: enums.map(enumEntry).sort(byName) },
  ];
}
