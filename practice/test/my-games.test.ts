import { jest } from '@jest/globals';
import { readGames } from '@chessdrills/chess/pgn';
import { OwnGameReview } from '@chessdrills/contracts/http';
import { NO_PROGRESS, REVIEW_LIMITS, withAnswered } from '@chessdrills/drills';
import { askMistake } from '@chessdrills/drills/drills/mistake/ask';
import { EngineFailure } from '@chessdrills/engine';
import { stockfish } from '../../packages/engine/test/stockfish';
import { checkedGame } from '../src/backup/check-game';
import { ExportedGame, exportedGame } from '../src/backup/exported-games';
import { mergeGame } from '../src/backup/merge-game';
import { reviewBody } from '../src/games/bodies';
import { cardList } from '../src/games/card-list';
import { gamesToAdd, newestFirst } from '../src/games/records';
import { reviewWaiting } from '../src/games/review-waiting';
import { takeGames } from '../src/games/take-games';
import { PlayerHistory } from '../src/player/player-history';
import { LocalQuestions } from '../src/questions/local-questions';

const engine = stockfish();
const pgn = (white, day, moves) => `[White "${white}"]\n[Black "Benedikt"]\n[Date "2026.03.${day}"]\n\n${moves}\n\n`;
const BLUNDER = pgn(
  'Rivalle',
  '01',
  '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. d3 Nf6 5. Nc3 h6 6. O-O d6 7. a3 a6 8. h3 Bg4 9. hxg4 1-0',
);
const DRAWS = pgn('Other', '02', '1. d4 d5 1/2-1/2') + pgn('Third', '??', '1. c4 c5 1/2-1/2');
const take = (text, owner = {}) => takeGames(() => readGames([Buffer.from(text)]), owner);

/** Memory in place of the browser's storage. */
async function queueOf(text) {
  const { games } = await take(text, { player: 'Benedikt' });
  const waiting = games.map((game, place) => ({ ...game, sourceId: 's', addedAt: 1, place, state: 'waiting' }));
  const finished = [];
  const newestWaiting = async () =>
    waiting.filter(({ id }) => !finished.some(({ stored }) => stored.id === id)).sort(newestFirst)[0];
  return { waiting, finished, newestWaiting, finish: async (game) => void finished.push(game) };
}

async function reviewed(text, using = engine) {
  const queue = await queueOf(text);
  await reviewWaiting(queue, using, new AbortController().signal);
  return queue.finished;
}

let game;
beforeAll(async () => ([game] = await reviewed(BLUNDER)));

test('a file gives its usual player’s games, with the ids that they have in any other file', async () => {
  const [all, one] = [await take(DRAWS + BLUNDER), await take(BLUNDER, { player: ' benedikt ' })];
  expect([all.username, one.username]).toEqual(['Benedikt', 'Benedikt']);
  expect(new Set(all.games.map(({ id }) => id)).size).toBe(3);
  expect(all.games.map(({ id }) => id)).toContain(one.games[0].id);
  expect(await take(BLUNDER, { colour: 'white' })).toMatchObject({ username: '', games: [{ side: 'white' }] });
  await expect(take(BLUNDER)).rejects.toMatchObject({ reason: 'PLAYER_NEEDED' });
  await expect(take(BLUNDER, { player: 'Zoe' })).rejects.toMatchObject({ reason: 'PLAYER_NOT_IN_FILE' });
});

test('a game is added again only as the other side’s', async () => {
  const as = async (colour) => gamesToAdd((await take(BLUNDER + BLUNDER, { colour })).games, [game.stored]);
  expect([await as('black'), await as('white')]).toMatchObject([[], [{ id: game.stored.id, side: 'white' }]]);
});

test('a card that is too old to be listed is asked by its id, and its drop still counts', async () => {
  const [old] = game.cards;
  const newer = Array(REVIEW_LIMITS.cards).fill({ ...old, id: 'newer', ply: 1 });
  const { entries } = cardList([game.stored], [{ ...old, isDropped: true }, ...newer]);
  expect(entries.map(({ id, isDropped }) => `${id} ${isDropped}`)).toEqual(newer.map(() => 'newer true'));

  const ask = (isDropped) => {
    const get = async (cardId) => ({ ...old, cardId, isDropped });
    const ownCards = { now: 0, list: async () => ({ entries: [] }), schedules: async () => new Map(), get };
    return askMistake({ card: old.id }, { ownCards });
  };
  expect(await ask(false)).toMatchObject({ cardId: old.id, fen: old.card.fen });
  await expect(ask(true)).rejects.toMatchObject({ reason: 'CARD_DROPPED' });
});

test('a reviewed game has the site’s body, with its card on its mistake', () => {
  const body = reviewBody(game);
  expect(OwnGameReview.parse(body)).toEqual(body);
  const card = { id: game.cards[0].id, isDropped: false };
  expect(body).toMatchObject({ state: 'reviewed', blunderCount: 1, review: { mistakes: [{ move: 'Bg4', card }] } });
});

describe('when the engine fails', () => {
  const failingOn = (pattern) => ({
    search: (search) => (pattern.test(search.fen) ? Promise.reject(new EngineFailure()) : engine.search(search)),
  });

  test('on one game, the older ones are still reviewed', async () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation(() => undefined);
    const games = await reviewed(DRAWS, failingOn(/3P4/)).finally(() => warn.mockRestore());
    expect(games.map(({ stored }) => `${stored.game.tags.White} ${stored.state}`)).toEqual([
      'Other failed',
      'Third reviewed',
    ]);
  });

  test('on everything, or another tab takes over, the games go on waiting', async () => {
    const queue = await queueOf(DRAWS);
    await expect(reviewWaiting(queue, failingOn(/./), new AbortController().signal)).rejects.toThrow(EngineFailure);
    await expect(reviewWaiting(queue, engine, AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
    expect(queue.finished).toEqual([]);
  });
});

test('a card is asked in both drills, and its results name no player or game', async () => {
  const [history, results, [{ id, gameId, ply, card }]] = [new PlayerHistory(), [], game.cards];
  const ownCards = {
    now: Date.now(),
    list: async () => cardList([game.stored], game.cards),
    get: async () => ({ cardId: id, gameId, ply, card }),
    schedules: async () => history.schedules,
  };
  const store = async (stored) => (history.add(stored), results.push(stored.result) > 0);
  const device = { ownCards, ownGame: async () => game.stored.game, history: async () => history, keep() {}, store };
  const questions = new LocalQuestions(device, null);

  const first = await questions.ask({ drill: 'mistake' });
  expect(first).toMatchObject({ fen: card.fen, opponent: 'Rivalle' });
  expect(await questions.answer(first.id, { move: card.holds[0] })).toMatchObject({ error: 0, move: 'Bg4' });
  expect(await questions.game(first.id)).toMatchObject({ tags: { Black: 'Benedikt', Result: '1-0' }, ply: 15 });
  await expect(questions.ask({ drill: 'mistake' })).rejects.toMatchObject({ reason: 'NOTHING_DUE' });

  const second = await questions.ask({ drill: 'safe', focus: 'cards' });
  expect(await questions.answer(second.id, { safe: true })).toMatchObject({ gameId });
  expect(results.map(({ drill }) => drill)).toEqual(['mistake', 'safe']);
  expect(JSON.stringify(results)).not.toMatch(new RegExp(`Rivalle|Benedikt|${gameId}|${id}`));
});

test('a card that is missed as "Safe or not?" joins no queue of misses', () => {
  const missed = {
    ...game.cards[0].card.asSafe.unsafe,
    drill: 'safe',
    given: { safe: true },
    error: 1,
    time: 0,
    millis: 1,
  };
  const queued = (focus) => withAnswered(NO_PROGRESS, { ...missed, focus }).retries.safe?.misses.length;
  expect([queued('cards'), queued('misses')]).toEqual([undefined, 1]);
});

describe('an exported game', () => {
  function imported(damage = () => undefined) {
    const exported = JSON.parse(JSON.stringify(exportedGame(game)));
    damage(exported);
    const { data } = ExportedGame.safeParse(exported);
    return data && checkedGame(data, 's');
  }

  test('comes back as it was stored', () => {
    expect(imported()).toEqual(game);
  });

  test.each([
    ['an illegal move', ({ game }) => game.moves.splice(16, 1, 'Ke5')],
    ['no position', ({ game }) => (game.startFen = '8/8/8/8/8/8/8/8 w - - 0 1')],
    ['a date out of range', ({ game }) => (game.playedAt = 9e15)],
    ['a name that reverses the page’s text', ({ game }) => (game.tags.White = 'a\u202eb')],
    ['too few scores', ({ review }) => review.scores.pop()],
    ['a mistake at another move', ({ review }) => review.mistakes[0].ply--],
    ['a mistake twice', ({ review }) => review.mistakes.push(review.mistakes[0])],
    ['an illegal refutation', ({ review }) => review.mistakes[0].refutation.line.push('Ke5')],
    ['an unknown sentence', ({ review }) => (review.mistakes[0].refutation.explanations[0].code = 'constructor')],
    ['a card of the opponent’s', (exported) => (exported.side = 'white')],
    ['a card with an illegal answer', ({ cards }) => cards[0].card.holds.push('Ke5')],
    ['a card whose mistake is right', ({ cards }) => cards[0].card.playable.push('Bg4')],
    ['a card with an illegal punishment', ({ cards }) => cards[0].card.asSafe.unsafe.punishments.push(['Ke5'])],
  ])('is refused with %s', (_, damage) => {
    expect(imported(damage)).toBeUndefined();
  });

  test('adds only what the copy lacks: the game, its review, or a drop', () => {
    const waiting = imported((exported) => delete exported.review);
    const dropped = imported(({ cards }) => (cards[0].isDropped = true));
    expect(mergeGame(undefined, waiting)).toEqual({ game: waiting, adds: 'games', count: 1 });
    expect(mergeGame(waiting, game)).toEqual({ game, adds: 'reviews', count: 1 });
    expect(mergeGame(game, dropped)).toEqual({ game: dropped, adds: 'dropped cards', count: 1 });
    const asWhite = { ...waiting, stored: { ...waiting.stored, side: 'white' } };
    const idle = [mergeGame(game, game), mergeGame(game, waiting), mergeGame(dropped, game), mergeGame(asWhite, game)];
    expect(idle.filter(Boolean)).toEqual([]);
  });
});
