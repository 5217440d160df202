import { present } from '@chessdrills/contracts/present';
import { requireFileFits, WHILE_READING } from '../../games-files';
import type { Arrival, Handlers } from '../handler';
import { sourceBody } from './bodies';

/** The body is read only for someone signed in, and only if it can fit. */
function beforeBody({ allowances, request, reply, caller }: Arrival<'POST /games/uploads'>): void {
  requireFileFits(Number(request.headers['content-length']));
  if (!reply.raw.destroyed) reply.raw.once('close', allowances.openUpload(caller.playerId));
}

export const gamesUploadHandlers = {
  'POST /games/uploads/players': {
    beforeBody,
    handle: ({ clients, caller, query, body: data }) =>
      clients.myGames.listPlayersInFile({ ...query, data }, { ...caller, ...WHILE_READING }),
  },

  'POST /games/uploads': {
    beforeBody,
    async handle({ clients, caller, query: { encoding, ...whose }, body: data }) {
      const { source, leftOut, ...counts } = await clients.myGames.uploadGames(
        { ...whose, file: { data, encoding } },
        { ...caller, ...WHILE_READING },
      );
      return { ...counts, source: sourceBody(source), leftOut: present(leftOut) };
    },
  },
} satisfies Handlers;
