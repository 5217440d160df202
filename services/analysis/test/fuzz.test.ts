import { positionFromFen, readMove } from '@chessdrills/chess';
import fc from 'fast-check';
import { damagedJson, damagedText, fuzz } from '../../../test/support/fuzz';
import { BLUNDERS, fakeGame, pgnOf } from '../../../test/support/game-sites/games';
import { arrivalsOf, listMonths, readMonth } from '../src/sites/chesscom/archives';
import { contentOf } from '../src/sites/fetch/turn';
import { splitGames } from '../src/sites/lichess/split-games';
import { SiteProblem } from '../src/sites/problems';

const PGNS = Object.values(BLUNDERS).map((blunder) => pgnOf(fakeGame('Ann', { ...blunder, startedAt: 1.7e12 })));
const MONTH = {
  games: PGNS.map((pgn, number) => ({
    ...{ url: `https://www.chess.com/game/live/${number}`, pgn, rules: 'chess', end_time: 1.7e9 + number },
    ...{ white: { username: 'Ann' }, black: { username: 'Rival' } },
  })),
};
const ARCHIVES = { archives: ['11', '12'].map((month) => `https://api.chess.com/pub/player/ann/games/2026/${month}`) };

const replies = (body) => fc.oneof(damagedJson([body]), damagedText([JSON.stringify(body)]));
const replying = (text) => ({ name: 'Ann', client: { text: async () => ({ status: 200, text }) } });
const asProblem = (error) => void expect(error).toBeInstanceOf(SiteProblem);

function expectStorable(content) {
  if (!content?.game) return;
  const { startFen, moves, playedAt, tags } = content.game;
  const position = positionFromFen(startFen);
  for (const move of moves) position.play(readMove(position, move).move);
  expect(new Date(playedAt).getTime()).not.toBeNaN();
  // PostgreSQL refuses these in JSON.
  expect(JSON.stringify(Object.values(tags))).not.toMatch(/(?<!\\)\\u(0000|d[89a-f])/);
}

fuzz("lichess's stream of games", damagedText([PGNS.join('\n')]), fc.nat(2_000), async (text, cut) => {
  async function* pieces() {
    yield* [text.slice(0, cut), text.slice(cut)];
  }
  const games = [];
  try {
    for await (const whole of splitGames(pieces())) games.push(...whole);
  } catch (error) {
    asProblem(error);
  }
  expect(`${text}\n`.startsWith(games.join(''))).toBe(true);
  for (const pgn of games) expectStorable(await contentOf(pgn, 'Ann', {}));
});

fuzz("chess.com's list of months", replies(ARCHIVES), async (text) => {
  for (const month of (await listMonths(replying(text)).catch(asProblem)) ?? []) expect(month).toMatch(/^\d{4}\/\d\d$/);
});

fuzz("chess.com's month of games", replies(MONTH), async (text) => {
  const { games = [] } = (await readMonth(replying(text), '2026/12').catch(asProblem)) ?? {};
  for (const game of games) for (const { content } of await arrivalsOf(game, 'Ann')) expectStorable(content);
});
