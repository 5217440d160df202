import { PGN_TYPE, ZIP_TYPE } from '@chessdrills/contracts/http/route';
import type { FastifyReply } from 'fastify';

/** Only letters, digits and a few marks of a user's `name` reach the header. */
function attachment(name: string, kind: string, extension: string): string {
  const safe = name.replace(/[^\p{L}\p{N}_-]+/gu, ' ').trim() || kind;
  return `attachment; filename="${kind}.${extension}"; filename*=UTF-8''${encodeURIComponent(safe)}.${extension}`;
}

export function asPgn(reply: FastifyReply, name: string, kind: 'game' | 'library' | 'repertoire'): FastifyReply {
  return reply.type(`${PGN_TYPE}; charset=utf-8`).header('content-disposition', attachment(name, kind, 'pgn'));
}

export function asCsv(reply: FastifyReply, name: string, kind: 'results'): FastifyReply {
  return reply.type('text/csv; charset=utf-8').header('content-disposition', attachment(name, kind, 'csv'));
}

export function asZip(reply: FastifyReply, file: string): FastifyReply {
  return reply.type(ZIP_TYPE).header('content-disposition', `attachment; filename="${file}"`);
}
