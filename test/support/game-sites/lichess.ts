import { FakeSite, html, json, type Asked, type Reply } from './fake-site';
import { pgnOf, type FakeGame } from './games';

const NOT_FOUND = json({ error: 'Not found' }, 404);
const ANONYMOUS_AGENT = /^(node|undici|curl|python|axios|$)/i;

const pgn = (pieces: string[]): Reply => ({ headers: { 'content-type': 'application/x-chess-pgn' }, pieces });

const exported = (game: FakeGame) =>
  `${pgnOf(game, {
    Site: `https://lichess.org/${game.id}`,
    GameId: game.id,
    Variant: game.variant ?? 'Standard',
    ...(game.isCorrespondence && { Event: 'Rated correspondence game', TimeControl: '-' }),
  })}\n\n`;

/** A lichess on loopback, written from its API's specification. Set `millisAPiece` to 50 for its real pace. */
export class FakeLichess extends FakeSite {
  /** Parameters that it takes no notice of. */
  ignores: string[] = [];
  /** By id. Each chapter's PGN is under the chapter's id. */
  readonly studies = new Map<string, { chapters: Record<string, string>; isPrivate?: boolean }>();

  protected answer({ url, headers }: Asked): Reply {
    if (ANONYMOUS_AGENT.test(headers['user-agent'] ?? '')) return html(404);
    const [, route, rest = ''] =
      /^\/(api\/games\/user|api\/user|game\/export|api\/study)\/(.+)/.exec(url.pathname) ?? [];
    if (route === 'api/games/user') return this.gamesOf(rest.toLowerCase(), url.searchParams);
    if (route === 'api/user') return this.user(rest.toLowerCase());
    if (route === 'game/export') return this.game(rest);
    return route === 'api/study' ? this.study(rest) : html(404);
  }

  private gamesOf(name: string, query: URLSearchParams): Reply {
    const games = this.players.get(name);
    if (!games || this.closed.has(name)) return NOT_FOUND;
    const given = (parameter: string) => (this.ignores.includes(parameter) ? null : query.get(parameter));
    const [since, until] = [Number(given('since') ?? 0), Number(given('until') ?? Infinity)];
    const speedOf = (game: FakeGame) => (game.isCorrespondence ? 'correspondence' : 'blitz');
    const chosen = games
      .filter((game) => game.startedAt >= since && game.startedAt < until)
      .filter((game) => given('perfType')?.includes(speedOf(game)) ?? true)
      .sort((a, b) => (given('sort') === 'dateAsc' ? 1 : -1) * (a.startedAt - b.startedAt));
    return pgn(chosen.slice(0, Number(given('max') ?? Infinity)).map(exported));
  }

  private user(id: string): Reply {
    if (this.closed.has(id)) return json({ id, username: id, disabled: true });
    return this.players.has(id) ? json({ id, username: id }) : NOT_FOUND;
  }

  private game(id: string): Reply {
    const game = [...this.players.values()].flat().find((other) => other.id === id);
    return game ? pgn([exported(game)]) : NOT_FOUND;
  }

  private study(path: string): Reply {
    const [id = '', chapter] = path.replace(/\.pgn$/, '').split('/');
    const study = this.studies.get(id);
    if (study?.isPrivate) return json({ error: 'This study is now private' }, 403);
    const chapters = Object.entries(study?.chapters ?? {}).filter(([other]) => !chapter || other === chapter);
    return chapters.length > 0 ? pgn(chapters.map(([, text]) => `${text}\n\n\n`)) : NOT_FOUND;
  }
}
