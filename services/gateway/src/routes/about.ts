import { MOST_PHOTOGRAPH_BYTES as MOST_BYTES } from '@chessdrills/contracts/http';
import { invalid, Refusal } from '@chessdrills/runtime';
import type { Handlers } from './handler';

export const aboutHandlers = {
  'GET /about': async ({ clients, request }) => {
    const { photograph } = await clients.about.getPhotograph({});
    if (!photograph) return { photograph: null };
    const url = `${request.server.prefix}/about/photograph?v=${photograph.version}`;
    return { photograph: { url, description: photograph.description } };
  },

  'GET /about/photograph': async ({ clients, reply }) => {
    const { photograph } = await clients.about.getPhotograph({ withData: true });
    if (!photograph) throw new Refusal('NOT_FOUND', 'NO_PHOTOGRAPH', 'The About page has no photograph.');
    return reply.type(photograph.type).header('cache-control', 'max-age=3600').send(Buffer.from(photograph.data));
  },

  'DELETE /admin/about/photograph': ({ clients, caller }) => clients.about.setPhotograph({}, caller),

  'PUT /admin/about/photograph': {
    beforeBody({ request }) {
      if (Number(request.headers['content-length']) > MOST_BYTES) {
        throw invalid('PHOTOGRAPH_TOO_LARGE', `The file is larger than the limit of ${MOST_BYTES / 1e6} MB.`);
      }
    },
    async handle({ clients, caller, query, body: data }) {
      if (!data?.length) throw invalid('INVALID_PHOTOGRAPH', 'The file is empty.');
      await clients.about.setPhotograph({ data, ...query }, caller);
    },
  },
} satisfies Handlers;
