import { About, PhotographQuery } from '@chessdrills/contracts/http';
import { invalid, Refusal } from '@chessdrills/runtime';
import { z } from 'zod';
import { BYTES, withRawBodies } from './raw-bodies';
import { DONE, FAILS, SIGNED_IN, type Api, type Backend } from './route';

/** It must fit one gRPC message. */
const MOST_BYTES = 4_000_000;
const PHOTOGRAPH = '/about/photograph';

export function aboutRoutes(api: Api, { clients, sessions }: Backend): void {
  const tags = ['About'];
  const admin = { tags, security: SIGNED_IN, response: DONE };

  api.get(
    '/about',
    { schema: { tags, summary: 'What the About page shows', response: { 200: About, ...FAILS } } },
    async () => {
      const { photograph } = await clients.about.getPhotograph({});
      if (!photograph) return { photograph: null };
      return {
        photograph: { url: `${api.prefix}${PHOTOGRAPH}?v=${photograph.version}`, description: photograph.description },
      };
    },
  );

  const picture = { description: 'A JPEG, PNG or WebP file', content: { 'image/*': { schema: z.unknown() } } };
  api.get(
    PHOTOGRAPH,
    { schema: { tags, summary: 'Its photograph', response: { 200: picture, ...FAILS } } },
    async (_request, reply) => {
      const { photograph } = await clients.about.getPhotograph({ withData: true });
      if (!photograph) throw new Refusal('NOT_FOUND', 'NO_PHOTOGRAPH', 'The About page has no photograph.');
      return reply.type(photograph.type).header('cache-control', 'max-age=3600').send(Buffer.from(photograph.data));
    },
  );

  api.delete(
    `/admin${PHOTOGRAPH}`,
    { schema: { ...admin, summary: 'Bring the drawing back' } },
    async (request, reply) => {
      await clients.about.setPhotograph({}, await sessions.required(request));
      return reply.status(204).send(null);
    },
  );

  withRawBodies(api, [BYTES], (scope) => {
    scope.put(
      `/admin${PHOTOGRAPH}`,
      {
        bodyLimit: MOST_BYTES,
        schema: {
          ...admin,
          summary: 'Put a photograph in place of the drawing',
          description: `The body is a JPEG, PNG or WebP file, as ${BYTES}.`,
          querystring: PhotographQuery,
        },
        async onRequest(request) {
          await sessions.required(request);
          if (Number(request.headers['content-length']) > MOST_BYTES) {
            throw invalid('PHOTOGRAPH_TOO_LARGE', `The file is larger than the limit of ${MOST_BYTES / 1e6} MB.`);
          }
        },
      },
      async (request, reply) => {
        const { body: data, query } = request;
        if (!(data instanceof Uint8Array) || data.length === 0)
          throw invalid('INVALID_PHOTOGRAPH', 'The file is empty.');
        await clients.about.setPhotograph({ data, ...query }, await sessions.required(request));
        return reply.status(204).send(null);
      },
    );
  });
}
