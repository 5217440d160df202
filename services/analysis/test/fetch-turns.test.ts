import { gameIdentity, seededRandom } from '@chessdrills/drills';
import { FakeChesscom } from '../../../test/support/game-sites/chesscom';
import { FakeLichess } from '../../../test/support/game-sites/lichess';
import { arrivalsOf } from '../src/sites/chesscom/archives';
import { chesscomTurn } from '../src/sites/chesscom/turn';
import { completed, NEW_CURSOR, sift } from '../src/sites/fetch/cursor';
import { whyNotFound } from '../src/sites/lichess/players';
import { lichessTurn } from '../src/sites/lichess/turn';
import { SiteProblem } from '../src/sites/problems';
import { Reply } from '../src/sites/reply';
import { SiteClient } from '../src/sites/site-client';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const START = Date.UTC(2026, 0, 20);

/** One source's fetches, with a fake's answers and no server or database. */
class Source {
  cursor = NEW_CURSOR;
  met = new Set();
  /** The addresses of the games that this fetch has taken. */
  kept = [];
  /** The share of a reply that arrives. */
  arrives = () => 1;
  /** Changes a reply's text. */
  edit = (text) => text;

  constructor(fake, takeTurn) {
    const get = (_asker, { path, headers }, read) => {
      const asked = { url: new URL(path, 'http://fake'), headers: { ...headers, 'user-agent': 'test@example.org' } };
      const { pieces = [], ...init } = fake.answer(asked);
      const [text, share] = [this.edit(pieces.join('')), this.arrives()];
      const response = new Response(init.status === 304 ? null : text.slice(0, share * text.length), init);
      const wait = async (step) => {
        const result = await step;
        if (result.done && share < 1) throw new SiteProblem('STREAM_CUT');
        return result;
      };
      return read(new Reply(response, Infinity, wait));
    };
    this.client = { context: { config: {} }, get, text: SiteClient.prototype.text };
    this.takeTurn = takeTurn;
  }

  store = async (arrivals) => {
    const { cursor, met, taken } = sift(
      this.cursor,
      arrivals.filter(({ id }) => !this.met.has(id)),
    );
    for (const { id } of met) this.met.add(id);
    this.kept.push(...taken.flatMap(({ content: { game } }) => (game ? [game.tags.Link ?? game.tags.Site] : [])));
    return (this.cursor = cursor);
  };

  /** After a cut, it goes on from its place as a retry does, or starts again as the player's request does. */
  async fetch(startsAgain = () => false) {
    for (let turns = 0; turns < 200; turns++) {
      const { client, cursor, store } = this;
      const asker = { urgency: cursor.first && !cursor.place ? 'newcomer' : 'routine' };
      try {
        const { place, isComplete } = await this.takeTurn({ client, asker, name: 'Ann', cursor, store });
        this.cursor = isComplete ? completed(this.cursor, place, Infinity) : { ...this.cursor, place };
        if (isComplete) return this.kept.splice(0).sort();
      } catch (error) {
        if (error.reason !== 'STREAM_CUT') throw error;
        if (startsAgain()) this.cursor = { ...this.cursor, place: undefined };
      }
    }
    throw new Error('The fetch does not end');
  }
}

const onLichess = ({ id }) => `https://lichess.org/${id}`;
const onChesscom = ({ number, isCorrespondence }) =>
  `https://www.chess.com/game/${isCorrespondence ? 'daily' : 'live'}/${number}`;

test.each([
  ['lichess', []],
  ['lichess', ['until', 'perfType']],
  ['lichess', ['until', 'perfType', 'since']],
  ['lichess', ['until', 'perfType', 'since', 'max', 'sort']],
  ['chess.com', []],
])('from %s, ignoring %j, come the newest 100 games and then each new one, through any cuts', async (site, ignores) => {
  for (const seed of [1, 2, 3]) {
    const random = seededRandom(seed);
    const [fake, takeTurn, addressOf] =
      site === 'lichess' ? [new FakeLichess(), lichessTurn, onLichess] : [new FakeChesscom(), chesscomTurn, onChesscom];
    fake.ignores = ignores;
    const source = new Source(fake, takeTurn);
    source.arrives = () => (random() < 0.25 ? random() : 1);
    let now = START;
    const play = (games) =>
      fake
        .add(
          'Ann',
          Array.from({ length: games }, () => ({
            moves: 'e4 e5',
            startedAt: (now += 1_000 + Math.floor(random() * 12 * HOUR)),
            variant: random() < 0.1 ? 'Atomic' : undefined,
          })),
        )
        .filter(({ variant }) => !variant);
    const fetched = () => source.fetch(() => random() < 0.5);

    fake.add('Ann', [{ moves: 'd4 d5', startedAt: START - DAY, isCorrespondence: true }]);
    const history = play(130);
    expect(await fetched()).toEqual(history.slice(-100).map(addressOf).sort());
    expect(await fetched()).toEqual([]);

    const long = fake.add('Ann', [
      { moves: 'c4 c5', startedAt: now - 6 * HOUR, endedAt: now + HOUR },
      { moves: 'f4 f5', startedAt: START - 9 * DAY, endedAt: now + HOUR, isCorrespondence: true },
    ]);
    const later = [...long, ...play([0, 40, 140][seed - 1])];
    expect(await fetched()).toEqual(later.map(addressOf).sort());
  }
});

test.each([
  ['lichess', 'missing', (text) => text.replace(/\[UTCTime .*\n/g, '')],
  ['lichess', 'alike', (text) => text.replace(/UTCTime "[^"]*"/g, 'UTCTime "00:00:00"')],
  ['chess.com', 'alike', (text) => text.replace(/"end_time":\d+/g, `"end_time":${START / 1000}`)],
])('from %s, with times that are %s, a second fetch takes only the new game', async (site, _, edit) => {
  const [fake, takeTurn, addressOf] =
    site === 'lichess' ? [new FakeLichess(), lichessTurn, onLichess] : [new FakeChesscom(), chesscomTurn, onChesscom];
  // It would go by the times that the edit hides.
  fake.ignores = ['until'];
  const source = Object.assign(new Source(fake, takeTurn), { edit });
  let now = START;
  const play = (length) =>
    fake.add(
      'Ann',
      Array.from({ length }, () => ({ moves: 'e4 e5', startedAt: (now += 1_000) })),
    );
  const history = play(130);
  expect(await source.fetch()).toEqual(history.slice(-100).map(addressOf).sort());
  const later = play(1);
  expect(await source.fetch()).toEqual(later.map(addressOf));
});

test('a game with no address or time in its tags takes them from what chess.com says of it', async () => {
  const pgn = '[White "Ann"]\n[Black "Ben"]\n[Date "2026.01.20"]\n\n1. e4 e5 1-0';
  const gameAt = async (url) => (await arrivalsOf({ url, pgn, end_time: 1e9 }, 'Ann'))[0].content.game;
  const address = 'https://www.chess.com/game/live/1';
  const games = await Promise.all([address, 'game/2', 'game/3'].map(gameAt));
  expect(games[0]).toMatchObject({ playedAt: 1e12, tags: { Link: address } });
  expect(new Set(games.map(gameIdentity)).size).toBe(3);
});

test.each([
  ['', 'UNKNOWN_NAME'],
  ['Not found', 'UNKNOWN_NAME'],
  ['<!DOCTYPE html>', 'SITE_REFUSED'],
])('a 404 from lichess as a web page, with %j for the player, is %s', async (text, reason) => {
  const context = { config: {}, logger: { error() {} } };
  const client = { context, text: async () => ({ status: 404, text }), unexpected: SiteClient.prototype.unexpected };
  expect(await whyNotFound(client, {}, 'Ann', '<html>')).toMatchObject({ reason });
});
