import { COLORS } from 'chessops';
import { z } from 'zod';
import type { Arrival } from '../fetch/cursor';
import { contentOf, type Turn } from '../fetch/turn';
import { SiteProblem } from '../problems';
import { parseJson } from '../reply';

/** A month of 3,000 games is about 12 MB. */
const MONTH_BYTES = 40_000_000;
const JSON_TYPE = { accept: 'application/json' };

const optional = <Type extends z.ZodType>(type: Type) => type.optional().catch(undefined);
const Player = optional(z.object({ username: z.string() }));
const ListedGame = z.object({
  url: optional(z.string()),
  pgn: optional(z.string()),
  rules: optional(z.string()),
  end_time: optional(z.number().positive().max(1e11)),
  white: Player,
  black: Player,
});
export type ListedGame = z.infer<typeof ListedGame>;
const Month = z.object({ games: z.array(ListedGame.catch({})) });
const Archives = z.object({ archives: z.array(z.string()) });

const gamesPath = (name: string) => `/pub/player/${name.toLowerCase()}/games`;

function parsed<Body>(schema: z.ZodType<Body>, text: string): Body {
  const json = parseJson(text);
  const { data } = schema.safeParse(json);
  if (data) return data;
  throw new SiteProblem(json === undefined && text.startsWith('{') ? 'STREAM_CUT' : 'UNREADABLE_REPLY');
}

/** As `2027/01`, the newest first. Nothing else is taken from the addresses that are listed. */
export async function listMonths({ client, asker, name }: Turn): Promise<string[]> {
  const request = { path: `${gamesPath(name)}/archives`, headers: JSON_TYPE, mostBytes: 1_000_000 };
  const { status, text } = await client.text(asker, request);
  if (status === 404) throw new SiteProblem('UNKNOWN_NAME');
  if (status === 410) throw new SiteProblem('ACCOUNT_CLOSED');
  if (status !== 200) throw client.unexpected(status);
  const months = parsed(Archives, text).archives.flatMap((url) => /\/(20\d\d\/[01]\d)\/?$/.exec(url)?.[1] ?? []);
  return [...new Set(months)].sort().reverse();
}

/** The newest first. There are none if the month is gone, or is as it was when it had this ETag. */
export async function readMonth({ client, asker, name }: Turn, month: string, known?: string) {
  const headers = known ? { ...JSON_TYPE, 'if-none-match': known } : JSON_TYPE;
  const request = { path: `${gamesPath(name)}/${month}`, headers, mostBytes: MONTH_BYTES };
  const { status, text, etag } = await client.text(asker, request);
  if (status === 304) return { games: [], etag: known };
  if (status === 404 || status === 410) return { games: [] };
  if (status !== 200) throw client.unexpected(status);
  const games = parsed(Month, text).games.reverse();
  return { games: games.sort((a, b) => (b.end_time ?? 0) - (a.end_time ?? 0)), etag: etag?.slice(0, 200) };
}

export const endOf = ({ end_time: seconds }: ListedGame) => seconds && 1000 * seconds;

/** A game with no PGN is left for a later fetch, which may find one. */
export async function arrivalsOf(game: ListedGame, name: string): Promise<Arrival[]> {
  const { url, pgn, rules = 'chess' } = game;
  const side = COLORS.find((colour) => game[colour]?.username.toLowerCase() === name.toLowerCase());
  const content =
    rules === 'chess' ? pgn && (await contentOf(pgn, name, { id: url, side, time: endOf(game) })) : 'variant';
  return content ? [{ id: url ?? pgn ?? '', time: endOf(game), content }] : [];
}
