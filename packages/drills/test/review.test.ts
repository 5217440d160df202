import { readGames } from '@chessdrills/chess/pgn';
import { seededRandom } from '../src/random';
import {
  annotatedPgn,
  digestOf,
  findingsIn,
  gameIdentity,
  gamesOfPlayer,
  headingOf,
  mistakesMatching,
  keptText,
  playedGame,
  reviewGame,
  showReview,
  sideOf,
} from '../src/review';
import { headlineOf } from '../src/review/headline';
import { rateOf } from '../src/review/rate';
import { stockfish } from '../../engine/test/stockfish';

const engine = stockfish();

const records = (text) => readGames([Buffer.from(text)]);
const read = async (text) => (await records(text).next()).value.game;
const pgn = (tags, moves = '1. e4 e5 1-0') =>
  `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${moves}\n\n`;

const clocked = (moves, clocks) => moves.map((san, ply) => `${san} {[%clk 0:0${clocks[ply]}]}`).join(' ');
/** Black puts the queen where the knight takes it, with 10 seconds left. */
const BLUNDER = pgn(
  { White: 'Ann', Black: 'Ben', UTCDate: '2026.03.04', UTCTime: '10:20:30', Site: 'https://lichess.org/abcdEFGH' },
  `${clocked(['e4', 'e5', 'Nf3', 'Qh4', 'Nxh4'], ['3:00', '3:00', '2:58', '0:10', '2:50'])} 1-0`,
);

describe('a reviewed game', () => {
  let game, review;
  beforeAll(async () => {
    game = playedGame(await read(BLUNDER));
    review = await reviewGame(engine, game);
  });

  test('names the blunder, its punishment and its circumstances, and stores no English', () => {
    expect(showReview(game, JSON.parse(JSON.stringify(review))).mistakes).toMatchObject([
      { ply: 4, move: 'Qh4', severity: 'blunder', motifs: ['hanging'], refutation: ['Nxh4'], secondsLeft: 10 },
    ]);
    expect(JSON.stringify(review)).not.toContain('can take it');
    expect(digestOf(game, review, 'white').mistakes).toEqual([]);
    expect(digestOf(game, review, 'black')).toMatchObject({
      moves: { opening: 2 },
      movesShortOfTime: 1,
      mistakes: [{ piece: 'queen', square: 'h4', phase: 'opening', isShortOfTime: true }],
    });
  });

  test('every figure of the report leads to as many mistakes', () => {
    const games = ['white', 'black', 'black'].map((side, id) => ({
      id: String(id),
      playedAt: Date.UTC(2026, id),
      digest: digestOf(game, review, side),
    }));
    const report = findingsIn(games);
    expect(report).toMatchObject({
      reviewed: 3,
      mistakes: 2,
      headline: { motif: 'hanging', advice: expect.stringContaining('unsafe square twice') },
      byMonth: [{ month: '2026-01', per100: 0 }, { month: '2026-02', per100: 50 }, { month: '2026-03' }],
      byClock: { shortOfTime: { moves: 2, mistakes: 2 }, withTime: { moves: 5, mistakes: 0 } },
    });
    expect(mistakesMatching(games, { inHeadline: true })).toHaveLength(2);
    const { byMotif: motif, byPiece: piece, bySquare: square, byPhase: phase, byColour: colour } = report;
    for (const [field, tallies] of Object.entries({ motif, piece, square, phase, colour })) {
      expect(tallies.map(({ name }) => mistakesMatching(games, { [field]: name }).length)).toEqual(
        tallies.map(({ mistakes }) => mistakes),
      );
    }
  });

  test('its annotated PGN is the same game, and annotating it again changes nothing', async () => {
    const annotated = annotatedPgn(game, review);
    expect(annotated.replace(/\s+/g, ' ')).toMatch(/Qh4 \$4 \{ Blunder\. Qh4 puts the queen .* \( 2\.\.\. /);
    expect(playedGame(await read(annotated))).toMatchObject(game);
    expect(annotatedPgn(game, review, undefined, await read(annotated))).toBe(annotated);
    expect(annotatedPgn(game, review, 'white')).not.toContain('$4');
  });

  test("a refutation after the last move does not lengthen the game, and the player's own notes stay", async () => {
    const original = await read(pgn({ Board: '3' }, '1. e4 e5 (1... c5) 2. Nf3 Qh4! {Bold} 1-0'));
    const resigned = playedGame(original);
    const annotated = annotatedPgn(resigned, await reviewGame(engine, resigned), undefined, original);
    expect((await read(annotated)).moves).toEqual(['e4', 'e5', 'Nf3', 'Qh4']);
    expect(annotated.replace(/\s+/g, ' ')).toMatch(/Board "3".*c5.*Qh4 \$4 \{ Bold Blunder.*Qh4 3\. Nxh4/);
  });
});

describe("a player's games in a file", () => {
  test('are found however the name is written, newest first, and the rest are counted by cause', async () => {
    const file = [
      pgn({ White: 'Müller, Anna', Date: '2026.01.??' }),
      pgn({ Black: 'anna muller', Date: '2026.02.01' }),
      pgn({ White: 'Müller, Anna' }),
      pgn({ White: 'Müller, Anna' }, '1. e4 e5 *'),
      pgn({ White: 'Müller, Anna', Variant: 'Atomic' }),
      pgn({ White: 'Müller, Anna' }, '1. e5 1-0'),
      pgn({ White: 'Ben' }),
    ].join('');
    const { games, leftOut } = await gamesOfPlayer(records(file), { player: ' ANNA MÜLLER ' }, 2);
    expect(games.map(({ side, game }) => [side, headingOf(game).playedAt.slice(0, 10)])).toEqual([
      ['black', '2026-02-01'],
      ['white', '2026-01-01'],
    ]);
    expect(leftOut).toEqual({ variant: 1, unreadable: 1, unfinished: 1, tooLong: 0, otherPlayers: 1, older: 1 });
    expect(sideOf({ tags: { White: 'ann_a', Black: 'ann-a' } }, 'Ann-A')).toBe('black');
  });

  test.each([
    ['PLAYER_NOT_IN_FILE', pgn({ White: 'Ben' }), 'Ben (1 game)'],
    ['NO_FINISHED_GAMES', pgn({ White: 'Ann' }, '1. e4 e5 *'), 'result'],
    ['ONLY_VARIANTS', pgn({ White: 'Ann', Variant: 'Atomic' }), 'variant'],
    ['NO_GAMES', pgn({ White: 'Ann' }, '1. e5 1-0'), 'Line 3'],
  ])('%s', async (reason, file, words) => {
    await expect(gamesOfPlayer(records(file), { player: 'Ann' })).rejects.toMatchObject({
      reason,
      message: expect.stringContaining(words),
    });
  });

  test('only a page of the two sites is a link, and it identifies the game', async () => {
    const at = async (Site, White = 'Ann') => playedGame(await read(pgn({ Site, White })));
    expect(headingOf(await at('https://lichess.org.example/abcdEFGH')).address).toBeNull();
    const address = 'https://lichess.org/abcdEFGH';
    expect(gameIdentity(await at(address))).toBe(gameIdentity(await at(address, 'Renamed')));
    expect(gameIdentity(await at('Leeds'))).not.toBe(gameIdentity(await at('Leeds', 'Ben')));
  });

  test('a game with no address is told from its like by its GameId', async () => {
    const identity = async (GameId) => gameIdentity(playedGame(await read(pgn({ GameId }))));
    expect(await identity('abcdEFGH')).not.toBe(await identity('ijklMNOP'));
  });
});

test('the headline names the commonest habit, and its cause only if that is behind most of it', () => {
  const some = (count, motifs, cause = '') => Array(count).fill({ motifs, cause, severity: 'mistake' });
  const codeFor = (...groups) => headlineOf(1, groups.flat()).explanations[0].code;
  expect(codeFor()).toBe('report.clean');
  expect(codeFor(some(2, []))).toBe('report.noMotif');
  expect(codeFor(some(9, []), some(1, ['fork']))).toBe('report.fork');
  expect(codeFor(some(2, ['hanging'], 'cause.moved'), some(2, ['hanging'], 'cause.ignored'))).toBe('report.hanging');
  expect(codeFor(some(2, ['hanging'], 'cause.moved'), some(3, ['hanging'], 'cause.ignored'))).toBe('report.ignored');
  expect(codeFor(some(3, ['pin']), some(2, ['missed', 'mate']), some(2, ['missed', 'fork']))).toBe('report.pin');
});

test('the interval holds the true rate about 95% of the time, though mistakes come in runs', () => {
  const random = seededRandom(7);
  const game = () => {
    const share = random() < 0.25 ? 0.26 : 0.02;
    return { moves: 30, mistakes: Array.from({ length: 30 }).filter(() => random() < share).length };
  };
  const rates = Array.from({ length: 400 }, () => rateOf(Array.from({ length: 40 }, game)));
  const held = rates.filter(({ low, high }) => low <= 8 && high >= 8).length / rates.length;
  expect(held).toBeGreaterThan(0.92);
  expect(held).toBeLessThan(0.99);
});

test('a long tag is never cut inside a character', () => {
  expect(keptText(`Ann${' '.repeat(196)}🙂`)).toBe('Ann');
  expect(keptText('🙂'.repeat(101))).toBe('🙂'.repeat(100));
});
