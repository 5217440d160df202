import { serializerCompiler } from 'fastify-type-provider-zod';
import { z } from 'zod';

/** As the library's, with each schema compiled on its first use. That checks a verdict several times as fast. */
export const compiledSerializer: typeof serializerCompiler = (route) => {
  const { schema } = route;
  const interpreted = serializerCompiler(route);
  if (!(schema instanceof z.ZodType)) return interpreted;
  let compiled: z.ZodType | undefined;
  return (data) => {
    const result = (compiled ??= z.compile(schema)).safeParse(data);
    // The library's own error says which route is at fault.
    return result.success ? JSON.stringify(result.data) : interpreted(data);
  };
};
