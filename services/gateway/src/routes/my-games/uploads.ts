import { MOST_GAMES_BYTES } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { invalid, tooFast } from '@chessdrills/runtime';
import type { Arrival, Handlers } from '../handler';
import { sourceBody } from './bodies';

/** Files are read one at a time, so a large one on a busy server takes a while. */
const DEADLINE_MILLIS = 120_000;
/** For one account. Each is held in memory until it is answered. */
const MOST_AT_ONCE = 3;

export function gamesUploadHandlers() {
  const underWay = new Map<string, number>();
  const countOf = (id: string) => underWay.get(id) ?? 0;

  /** The body is read only for someone signed in, and only if it can fit. */
  function beforeBody({ request, reply, caller: { playerId: id } }: Arrival<'POST /games/uploads'>): void {
    if (Number(request.headers['content-length']) > MOST_GAMES_BYTES) {
      const message = `The file is larger than the limit of ${MOST_GAMES_BYTES / 1e6} MB. Compress it, or split it.`;
      throw invalid('FILE_TOO_LARGE', message);
    }
    if (countOf(id) >= MOST_AT_ONCE) throw tooFast('UPLOAD_UNDER_WAY', 'Other files of yours are being read.', 1_000);
    if (reply.raw.destroyed) return;
    underWay.set(id, countOf(id) + 1);
    reply.raw.once('close', () => (countOf(id) > 1 ? underWay.set(id, countOf(id) - 1) : underWay.delete(id)));
  }

  return {
    'POST /games/uploads/players': {
      beforeBody,
      handle: ({ clients, caller, query, body: data }) =>
        clients.myGames.listPlayersInFile({ ...query, data }, { ...caller, deadlineMillis: DEADLINE_MILLIS }),
    },

    'POST /games/uploads': {
      beforeBody,
      async handle({ clients, caller, query: { encoding, ...whose }, body: data }) {
        const { source, leftOut, ...counts } = await clients.myGames.uploadGames(
          { ...whose, file: { data, encoding } },
          { ...caller, deadlineMillis: DEADLINE_MILLIS },
        );
        return { ...counts, source: sourceBody(source), leftOut: present(leftOut) };
      },
    },
  } satisfies Handlers;
}
