import { createHash } from 'node:crypto';
import { FakeSite, html, json, type Asked, type Reply } from './fake-site';
import { pgnOf, type FakeGame } from './games';

const CONTACT = /https?:\/\/|@/;

const monthOf = ({ endedAt }: FakeGame) => new Date(endedAt).toISOString().slice(0, 7).replace('-', '/');

function published(game: FakeGame) {
  const url = `https://www.chess.com/game/${game.isCorrespondence ? 'daily' : 'live'}/${game.number}`;
  const [own, rival] = [{ username: game.player }, { username: 'Rival' }];
  return {
    url,
    pgn: game.hasNoPgn ? undefined : pgnOf(game, { Event: 'Live Chess', Site: 'Chess.com', Link: url }),
    rules: game.variant?.toLowerCase() ?? 'chess',
    time_class: game.isCorrespondence ? 'daily' : 'blitz',
    end_time: Math.floor(game.endedAt / 1000),
    ...(game.side === 'white' ? { white: own, black: rival } : { white: rival, black: own }),
  };
}

/** A chess.com on loopback, written from the description of its Published-Data API. */
export class FakeChesscom extends FakeSite {
  /** How many requests were answered with a 304. */
  unchanged = 0;

  protected answer({ url, headers }: Asked): Reply {
    if (!CONTACT.test(headers['user-agent'] ?? '')) return html(403);
    const reply = this.read(url.pathname);
    if (reply.status !== 200) return reply;
    const etag = `"${createHash('sha256').update(String(reply.pieces)).digest('hex')}"`;
    if (headers['if-none-match'] !== etag) return { ...reply, headers: { ...reply.headers, etag } };
    this.unchanged++;
    return { status: 304 };
  }

  private read(path: string): Reply {
    const [, name = '', month] = /^\/pub\/player\/([^/]+)\/games\/(?:archives|(\d{4}\/\d\d))$/.exec(path) ?? [];
    if (this.closed.has(name)) return json({ code: 0, message: 'Gone' }, 410);
    const games = this.players.get(name)?.toSorted((a, b) => a.endedAt - b.endedAt);
    if (!games) return json({ code: 0, message: `User "${name}" not found.` }, 404);
    if (month) return json({ games: games.filter((game) => monthOf(game) === month).map(published) });
    // Nothing is served under this path, so a client that follows the addresses fails.
    const archives = [...new Set(games.map(monthOf))].map((it) => `${this.origin}/moved/player/${name}/games/${it}`);
    return json({ archives });
  }
}
