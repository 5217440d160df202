import { allMoves, positionFromFen } from '@chessdrills/chess';
import { calendarIn, cardsDue, drawQuestion, DRILLS, findCards, NO_PROGRESS, NONE_RETIRED } from '@chessdrills/drills';
import { reviewGame, scheduleCard, seededRandom, topMotifs } from '@chessdrills/drills';
import { INITIAL_FEN } from 'chessops/fen';
import { stockfish } from '../../engine/test/stockfish';
import { queueOf } from '../src/cards/choose';
import { cardDeck, turnOf } from '../src/cards/deck';

const [MINUTE, DAY] = [60_000, 86_400_000];
const NOON = 100.5 * DAY;
const engine = stockfish();

async function cardsIn(line) {
  const game = { startFen: INITIAL_FEN, moves: line.split(' ') };
  return findCards(engine, { game, review: await reviewGame(engine, game), side: 'black' });
}

let card;
beforeAll(async () => {
  [{ card }] = await cardsIn('e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6 Nc3 h6 O-O d6 a3 a6 h3 Bg4 hxg4');
}, 60_000);

const entry = (name, more = {}) => ({ id: name, position: `${name} w - -`, severity: 'mistake', ...more });
const listOf = (entries, more = {}) => ({ entries, games: 1, waiting: 0, ...more });
const ids = (cards) => cards.map(({ id }) => id).join('');

/** From answers such as ['a', time, error]. */
function schedulesAfter(...answers) {
  const schedules = new Map();
  for (const [name, time, error = 0, more = {}] of answers) {
    scheduleCard(schedules, { drill: 'mistake', fen: `${name} w - - 0 1`, time, error, millis: 20_000, ...more });
  }
  return schedules;
}

function draw(exercise, list, more = {}) {
  const get = async (cardId) => ({ cardId, gameId: 'game', ply: 12, card });
  const ownCards = { now: NOON, list: async () => list, schedules: async () => new Map(), get };
  const sources = { ownCards, retired: NONE_RETIRED, progress: async () => NO_PROGRESS, random: Math.random };
  return drawQuestion(exercise, 'none', { ...sources, ...more });
}

describe('a card', () => {
  test('rates every legal move once, and accepts the many that hold after a plain blunder', () => {
    const { fen, holds, playable, failures } = card;
    const rated = [...holds, ...playable, ...failures.map(({ moves }) => moves[0])];
    expect([rated.length, new Set(rated).size]).toEqual(Array(2).fill(allMoves(positionFromFen(fen)).length));
    expect([...holds, ...playable]).toEqual(expect.arrayContaining(['O-O', 'Be6', 'Ba7', 'Bb6', 'Qe7']));
    expect(card).toMatchObject({ move: 'Bg4', lastMove: 'h3', engine: expect.stringContaining('Stockfish') });
  });

  test('tells a right move how good it is, and a wrong one why it fails', async () => {
    const { drawn } = await draw({ drill: 'mistake' }, listOf([entry('a')]));
    const [[best, other], [weaker]] = [card.holds, card.playable];
    const said = (move) => DRILLS.mistake.explain(drawn, move).feedback;
    expect([best, other, weaker, 'Bg4', ''].map((move) => said(move).reason)).toEqual([
      `${best} is the best move.`,
      `${other} holds, and is as good as ${best}.`,
      `${weaker} is playable, though ${best} is stronger.`,
      `Bg4 is what you played in the game. The best move is ${best}.`,
      `The best move is ${best}.`,
    ]);
    expect(said('Bxh3')).toMatchObject({
      line: [expect.stringContaining('xh3')],
      reason: expect.stringMatching(/^Bxh3 is a mistake too.*defended/),
    });
    for (const { moves } of card.failures) expect(said(moves[0]).reason).not.toMatch(/ \.|undefined/);
    expect([best, weaker, 'Bxh3', ''].map((move) => DRILLS.mistake.mark(drawn, move).error)).toEqual([0, 0, 1, 1]);
  });

  test('as safe is sound as often as not, whatever came before, and its prompt does not tell', async () => {
    const [random, list] = [seededRandom(3), listOf([entry('a', { isPaired: true })])];
    const asked = [];
    while (asked.length < 200) asked.push((await draw({ drill: 'safe', focus: 'cards' }, list, { random })).drawn);
    const truths = asked.map(({ punishments }) => punishments.length === 0);
    const repeats = truths.filter((truth, place) => truth === truths[place - 1]);
    for (const { length } of [truths.filter(Boolean), repeats]) expect(Math.abs(length - 100)).toBeLessThan(20);
    const shapes = asked.map((each) => [each.questionsLeft, ...Object.keys(DRILLS.safe.prompt(each))].join());
    expect(new Set(shapes)).toEqual(new Set(['2,move']));
  });

  test('of a missed win is never asked as safe', async () => {
    const found = await cardsIn('e4 e5 Qh5 Nf6 a3 a6');
    expect(found).toMatchObject([{ ply: 6, motif: 'missed', card: { holds: ['Nxh5'], playable: [] } }]);
    expect(found[0].card.asSafe).toBeUndefined();
  }, 60_000);
});

describe('the deck', () => {
  const queue = (entries, schedules, wanted = {}) =>
    ids(queueOf(cardDeck(listOf(entries), schedules), { now: NOON, answered: 0, ...wanted }));
  const [fork, pin] = [{ motif: 'fork' }, { motif: 'pin' }];

  test('new cards come by the top motif, then blunders, then the newest game', () => {
    const blunder = { severity: 'blunder' };
    const entries = [entry('a', pin), entry('b', blunder), entry('c', fork), entry('d', { ...fork, ...blunder })];
    expect(queue([...entries, entry('e')], new Map())).toBe('dcbae');
    expect(topMotifs(listOf(entries))).toEqual(['fork']);
  });

  test('due cards come before new ones and a fresh miss after them, unless a motif is asked for', () => {
    const entries = [entry('a'), entry('b'), entry('c'), entry('d', pin)];
    const schedules = schedulesAfter(['c', NOON - 30 * DAY], ['d', NOON - 5 * MINUTE], ['a', NOON - 2 * MINUTE, 1]);
    expect(queue(entries, schedules)).toBe('cba');
    expect(queue(entries, schedules, { answered: 1 })).toBe('cb');
    expect(queue(entries, schedules, { ahead: true })).toBe('cbad');
    expect(queue(entries, schedules, pin)).toBe('dcba');
  });

  test('a right answer changes a paired card’s turn, a miss keeps it, and a sound move has no schedule', () => {
    const asSafe = { drill: 'safe', focus: 'cards', punishments: [['Qxf7#']] };
    const turn = (isPaired, ...answers) =>
      turnOf(cardDeck(listOf([entry('a', { isPaired })]), schedulesAfter(...answers))[0]);
    expect([turn(true), turn(true, ['a', 0, 1]), turn(false, ['a', 0])]).toEqual(Array(3).fill('mistake'));
    expect([turn(true, ['a', 0]), turn(true, ['a', 0], ['a', NOON, 1, asSafe])]).toEqual(['safe', 'safe']);
    expect(turn(true, ['a', 0], ['a', NOON, 0, asSafe])).toBe('mistake');
    expect(schedulesAfter(['a', 0, 1, { ...asSafe, punishments: [] }]).size).toBe(0);
  });

  test('a day owes five new cards however many there are, and none that it has asked', () => {
    const list = listOf(Array.from({ length: 400 }, (_, place) => entry(`c${place}`)));
    const schedules = schedulesAfter(['c0', NOON - 5 * MINUTE, 1], ['c1', NOON - 5 * MINUTE]);
    const due = (now) => cardsDue(list, schedules, { now, dayOf: calendarIn('UTC') });
    expect(due(NOON)).toMatchObject({ due: 0, fresh: 398, freshToday: 3 });
    expect(due(NOON + DAY)).toMatchObject({ due: 1, freshToday: 5 });
  });

  test.each([
    ['NO_GAMES', { games: 0 }],
    ['REVIEWS_UNDER_WAY', { waiting: 1 }],
    ['NO_CARDS', {}],
  ])('with no card it is refused as %s', async (reason, counts) => {
    for (const exercise of [{ drill: 'mistake' }, { drill: 'safe', focus: 'cards' }]) {
      await expect(draw(exercise, listOf([], counts))).rejects.toMatchObject({ reason });
    }
  });
});
