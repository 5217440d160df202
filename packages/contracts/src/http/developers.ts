import * as z from 'zod';
import { Scope } from './keys';

export const GrpcApi = z.object({
  host: z.string().nullable().describe('Null where it is the host that this request went to'),
  port: z.int(),
  tls: z.boolean(),
  callsPerMinute: z.int().describe('For each key'),
  services: z.array(z.object({ name: z.string(), scope: Scope, methods: z.array(z.string()) })),
});
export type GrpcApi = z.infer<typeof GrpcApi>;

const Comment = z.string().describe('From the proto. A line break separates paragraphs');
const FullName = z.string().describe('With its package');

const GrpcMethod = z.object({
  name: z.string(),
  comment: Comment,
  scope: Scope.describe('What a key needs to call it'),
  request: z.string().describe("A message's full name"),
  response: z.string().describe("A message's full name"),
  clientStreaming: z.boolean(),
  serverStreaming: z.boolean(),
});

const GrpcField = z.object({
  name: z.string(),
  number: z.int(),
  comment: Comment,
  type: z.string().describe("A scalar such as `uint32`, or a message's or an enum's full name. In a map, the value's"),
  label: z.enum(['optional', 'repeated']).optional(),
  mapKey: z.string().optional().describe("In a map, the key's type"),
  oneof: z.string().optional().describe('The oneof that it belongs to'),
});

const GrpcMessage = z.object({
  name: FullName,
  file: z.string(),
  comment: Comment,
  fields: z.array(GrpcField),
  oneofs: z.array(z.object({ name: z.string(), comment: Comment })),
});

const GrpcEnum = z.object({
  name: FullName,
  file: z.string(),
  comment: Comment,
  values: z.array(z.object({ name: z.string(), number: z.int(), comment: Comment })),
});

export const GrpcReference = z.object({
  services: z.array(z.object({ name: FullName, file: z.string(), comment: Comment, methods: z.array(GrpcMethod) })),
  messages: z.array(GrpcMessage).describe('All that the methods reach'),
  enums: z.array(GrpcEnum).describe('All that those messages reach'),
});
export type GrpcReference = z.infer<typeof GrpcReference>;

export const ClientFile = z.enum(['drill.ts', 'drill.py']);
export type ClientFile = z.infer<typeof ClientFile>;

export const ClientParams = z.object({ file: ClientFile });

export const ExampleClients = z.object({ clients: z.array(z.object({ file: ClientFile, source: z.string() })) });
