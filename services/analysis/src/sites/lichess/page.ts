import { FloorWatch, newestOf, type Arrival } from '../fetch/cursor';
import { contentOf, type Turn } from '../fetch/turn';
import type { Reply } from '../reply';
import { PGN, whyNotFound, withToken } from './players';
import { splitGames } from './split-games';

export interface PageQuery {
  max: number;
  since?: number;
  until?: number;
  perfType?: string;
}

/** lichess refuses an earlier time. */
const EARLIEST = 1_356_998_400_070;
const BYTES_A_GAME = 50_000;
const GAMES_A_STEP = 25;

const tagOf = (pgn: string, name: string) => new RegExp(`^\\[${name} "([^"]*)"`, 'm').exec(pgn)?.[1] ?? '';

/** Undefined unless it is known to the second. */
function startOf(pgn: string): number | undefined {
  return Date.parse(`${tagOf(pgn, 'UTCDate').replaceAll('.', '-')}T${tagOf(pgn, 'UTCTime')}Z`) || undefined;
}

async function arrivalsOf(pgn: string, name: string): Promise<Arrival[]> {
  const id = tagOf(pgn, 'GameId') || /\/(\w{8})$/.exec(tagOf(pgn, 'Site'))?.[1];
  const [content, time] = [await contentOf(pgn, name, { id }), startOf(pgn)];
  const mayEndLate = time !== undefined && tagOf(pgn, 'TimeControl') === '-';
  return content ? [{ id: id ?? pgn.trim(), time, mayEndLate, content }] : [];
}

function pathOf(name: string, { max, since, until, perfType }: PageQuery): string {
  const query = new URLSearchParams({ max: String(max), clocks: 'true', opening: 'true' });
  if (since !== undefined) query.set('since', String(Math.max(since, EARLIEST)));
  if (until !== undefined) query.set('until', String(Math.max(until, EARLIEST)));
  if (perfType) query.set('perfType', perfType);
  return `/api/games/user/${name}?${query.toString()}`;
}

/** Stores up to `max` games as they arrive. Returns when each game that it read began, and the cursor after them. */
export async function readPage({ client, asker, name, store, cursor }: Turn, query: PageQuery) {
  const page = { starts: [] as (number | undefined)[], newest: undefined as number | undefined, cursor };
  const floor = new FloorWatch(cursor);

  async function read(reply: Reply): Promise<void> {
    for await (const sent of splitGames(reply.pieces())) {
      const games = sent.slice(0, query.max - page.starts.length);
      const hasTooMany = games.length < sent.length;
      while (games.length > 0) {
        const step = games.splice(0, GAMES_A_STEP);
        const arrivals = (await Promise.all(step.map((pgn) => arrivalsOf(pgn, name)))).flat();
        page.cursor = await store(floor.mark(arrivals));
        page.newest = newestOf(arrivals, page.newest);
        page.starts.push(...step.map(startOf));
      }
      if (hasTooMany) return;
    }
  }

  // Twice as long as lichess takes, at 20 games a second.
  const limits = { mostBytes: 1_000_000 + query.max * BYTES_A_GAME, mostSeconds: 60 + query.max / 10 };
  const request = { path: pathOf(name, query), headers: withToken(client, PGN), ...limits };
  const notFound = await client.get(asker, request, async (reply) => {
    if (reply.status === 404) return reply.text();
    if (reply.status !== 200) throw client.unexpected(reply.status);
    await read(reply);
    return undefined;
  });
  if (notFound !== undefined) throw await whyNotFound(client, asker, name, notFound);
  return { ...page, followsFloor: floor.isPassed };
}
