import { PGN_TYPE, ZIP_TYPE } from '@chessdrills/contracts/http/route';
import type { FastifyReply } from 'fastify';

/** Only letters, digits and a few marks of a user's `name` reach the header. */
export function asPgn(reply: FastifyReply, name: string, kind: 'game' | 'library' | 'repertoire'): FastifyReply {
  const safe = name.replace(/[^\p{L}\p{N}_-]+/gu, ' ').trim() || kind;
  const disposition = `attachment; filename="${kind}.pgn"; filename*=UTF-8''${encodeURIComponent(safe)}.pgn`;
  return reply.type(`${PGN_TYPE}; charset=utf-8`).header('content-disposition', disposition);
}

export function asZip(reply: FastifyReply, file: string): FastifyReply {
  return reply.type(ZIP_TYPE).header('content-disposition', `attachment; filename="${file}"`);
}
