import type { AnyDesc, DescFile } from '@bufbuild/protobuf';
import {
  DescriptorProtoSchema,
  EnumDescriptorProtoSchema,
  FileDescriptorProtoSchema,
  ServiceDescriptorProtoSchema,
} from '@bufbuild/protobuf/wkt';

const FILE = FileDescriptorProtoSchema.field;
const MESSAGE = DescriptorProtoSchema.field;

/** A file lists its comments by the path of field numbers and indexes that leads to each declaration. */
function locate(desc: AnyDesc): { file: DescFile; path: number[] } {
  const within = <Proto>(parent: AnyDesc, { number }: { number: number }, siblings: Proto[], proto: Proto) => {
    const { file, path } = locate(parent);
    return { file, path: [...path, number, siblings.indexOf(proto)] };
  };
  switch (desc.kind) {
    case 'file':
      return { file: desc, path: [] };
    case 'service':
      return within(desc.file, FILE.service, desc.file.proto.service, desc.proto);
    case 'rpc':
      return within(desc.parent, ServiceDescriptorProtoSchema.field.method, desc.parent.proto.method, desc.proto);
    case 'message':
      return desc.parent
        ? within(desc.parent, MESSAGE.nestedType, desc.parent.proto.nestedType, desc.proto)
        : within(desc.file, FILE.messageType, desc.file.proto.messageType, desc.proto);
    case 'field':
      return within(desc.parent, MESSAGE.field, desc.parent.proto.field, desc.proto);
    case 'oneof':
      return within(desc.parent, MESSAGE.oneofDecl, desc.parent.proto.oneofDecl, desc.proto);
    case 'enum':
      return desc.parent
        ? within(desc.parent, MESSAGE.enumType, desc.parent.proto.enumType, desc.proto)
        : within(desc.file, FILE.enumType, desc.file.proto.enumType, desc.proto);
    case 'enum_value':
      return within(desc.parent, EnumDescriptorProtoSchema.field.value, desc.parent.proto.value, desc.proto);
    case 'extension':
      throw new Error('The public API has no extensions.');
  }
}

/** The comment above a declaration, with a line for each paragraph. */
export function commentOf(desc: AnyDesc): string {
  const { file, path } = locate(desc);
  const location = file.proto.sourceCodeInfo?.location.find(
    (each) => each.path.length === path.length && each.path.every((step, index) => step === path[index]),
  );
  const paragraphs = (location?.leadingComments ?? '').split(/\n\s*\n/).map((text) => text.replace(/\s+/g, ' ').trim());
  // Google's own types go on for pages, with examples in six languages.
  return (file.name.startsWith('google/') ? paragraphs.slice(0, 1) : paragraphs).join('\n');
}
