import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { FAILS } from './route';

export const PGN_TYPE = 'application/x-chess-pgn';
const ZIP_TYPE = 'application/zip';

const fileResponses = (type: string, description: string) => ({
  200: { description, content: { [type]: { schema: z.unknown() } } },
  ...FAILS,
});

/** The options of a route that returns all of something. A HEAD would start the whole download. */
export const DOWNLOAD = { exposeHeadRoute: false, config: { rate: 'downloads' } } as const;

/** The responses of a route that returns such a file. */
export const PGN_FILE = fileResponses(PGN_TYPE, 'PGN in UTF-8');
export const ZIP_FILE = fileResponses(ZIP_TYPE, 'A zip archive');

/** Only letters, digits and a few marks of a user's `name` reach the header. */
export function asPgn(reply: FastifyReply, name: string, kind: 'library' | 'repertoire'): FastifyReply {
  const safe = name.replace(/[^\p{L}\p{N}_-]+/gu, ' ').trim() || kind;
  const disposition = `attachment; filename="${kind}.pgn"; filename*=UTF-8''${encodeURIComponent(safe)}.pgn`;
  return reply.type(`${PGN_TYPE}; charset=utf-8`).header('content-disposition', disposition);
}

export function asZip(reply: FastifyReply, file: string): FastifyReply {
  return reply.type(ZIP_TYPE).header('content-disposition', `attachment; filename="${file}"`);
}
