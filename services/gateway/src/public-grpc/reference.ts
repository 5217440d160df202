import { createFileRegistry, fromBinary, ScalarType } from '@bufbuild/protobuf';
import type { DescEnum, DescField, DescMessage, DescService } from '@bufbuild/protobuf';
import { FileDescriptorSetSchema } from '@bufbuild/protobuf/wkt';
import type { GrpcReference } from '@chessdrills/contracts/http';
import { packagePath } from '@chessdrills/runtime';
import { readFileSync } from 'node:fs';
import { commentOf } from './proto-comments';
import { PUBLIC_SERVICES } from './services/all';

const scalarName = (scalar: ScalarType) => ScalarType[scalar].toLowerCase();

function declarationOf(desc: DescService | DescMessage | DescEnum) {
  return { name: desc.typeName, file: desc.file.proto.name, comment: commentOf(desc) };
}

function describeField(field: DescField): GrpcReference['messages'][number]['fields'][number] {
  return {
    name: field.name,
    number: field.number,
    comment: commentOf(field),
    type: field.scalar === undefined ? (field.message ?? field.enum).typeName : scalarName(field.scalar),
    ...(field.proto.proto3Optional && { label: 'optional' }),
    ...(field.fieldKind === 'list' && { label: 'repeated' }),
    ...(field.fieldKind === 'map' && { mapKey: scalarName(field.mapKey) }),
    oneof: field.oneof?.name,
  };
}

/** Describes the served services from the descriptors that reflection uses. */
export function buildGrpcReference(): GrpcReference {
  const descriptors = readFileSync(packagePath('dist', 'cli', 'api.binpb'));
  const registry = createFileRegistry(fromBinary(FileDescriptorSetSchema, descriptors));
  const messages = new Set<DescMessage>();
  const enums = new Set<DescEnum>();

  // The shared files also hold messages that only internal RPCs use, so only what a method reaches is listed.
  function reach(message: DescMessage): string {
    if (!messages.has(message)) {
      messages.add(message);
      for (const field of message.fields) {
        if (field.message) reach(field.message);
        if (field.enum) enums.add(field.enum);
      }
    }
    return message.typeName;
  }

  const services = PUBLIC_SERVICES.map(({ definition, scope }) => {
    const service = registry.getService(definition.fullName);
    if (!service) throw new Error(`The descriptors lack ${definition.fullName}. Run \`npm run build\`.`);
    const methods = service.methods.map((method) => ({
      name: method.name,
      comment: commentOf(method),
      scope,
      request: reach(method.input),
      response: reach(method.output),
      clientStreaming: method.proto.clientStreaming,
      serverStreaming: method.proto.serverStreaming,
    }));
    return { ...declarationOf(service), methods };
  });

  return {
    services,
    messages: [...messages].map((message) => ({
      ...declarationOf(message),
      fields: message.fields.map(describeField),
      oneofs: message.oneofs.map((oneof) => ({ name: oneof.name, comment: commentOf(oneof) })),
    })),
    enums: [...enums].map((each) => ({
      ...declarationOf(each),
      values: each.values.map((value) => ({ name: value.name, number: value.number, comment: commentOf(value) })),
    })),
  };
}
