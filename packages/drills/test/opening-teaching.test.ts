import { positionFromFen } from '@chessdrills/chess';
import { attacks, parseSquare } from 'chessops';
import { INITIAL_FEN, makeFen } from 'chessops/fen';
import { readFileSync } from 'node:fs';
import { stockfish } from '../../engine/test/stockfish';
import {
  cardAfter,
  cardKey,
  Cards,
  chooseQuestion,
  judgeMove,
  judgeOpeningMove,
  namedLinesIn,
  readRepertoire,
} from '../src';
import { endOf } from '../src/drills/opening/line';
import { explainLastMove } from '../src/drills/opening/teaching/lesson';
import { TEACHING } from '../src/drills/opening/teaching/sentences';
import { inEnglish } from '../src/explanations/english';

const [MINUTE, DAY] = [60_000, 86_400_000];
const lineOf = (text) => ({ startFen: INITIAL_FEN, moves: text.split(' ') });
const fenAfter = (text) => makeFen(endOf(lineOf(text)).toSetup());

describe('what a move does', () => {
  // prettier-ignore
  const EXAMPLES = [
    ['e4', 'The pawn takes a place in the centre, and opens a way for the bishop on f1.'],
    ['e4 e5 Nf3', 'Nf3 attacks the pawn on e5. The knight comes into play, and covers d4 in the centre.'],
    ['e4 e5 Nf3 Nc6', 'Nc6 defends the pawn on e5, which the knight on f3 attacks. The knight comes into play, and covers d4 in the centre.'],
    ['e4 e5 Nf3 Nc6 Bc4', 'Bc4 aims at the pawn on f7, which only the king defends. The bishop comes into play, and covers d5 in the centre.'],
    ['e4 e5 Nf3 Nc6 Bc4 Bc5 O-O', 'The king leaves the centre, and the rook comes into play on f1.'],
    ['e4 e5 Nf3 Nc6 Bc4 Bc5 c3', 'The pawn now covers d4 in the centre.'],
    ['e4 e5 Nf3 Nc6 Bb5 a6 Ba4', 'Ba4 moves the bishop away from the attack of the pawn on a6.'],
    ['e4 d5 exd5', 'exd5 takes the pawn on d5.'],
    ['e4 d5 exd5 Qxd5', 'Qxd5 takes back on d5.'],
    ['e4 e5 Qh5 Nc6 Bc4 g6', 'g6 stops the threat of Qxf7#.'],
    ['f3 e5 g4 Qh4#', 'Qh4# is mate.'],
    ['d4 Nf6 c4 e6 Nc3 Bb4', 'Bb4 pins the knight on c3 to the king on e1. The bishop comes into play.'],
    ['d4 Nf6 c4 e6 Nf3 Bb4+', 'Bb4+ gives check. The bishop comes into play.'],
    ['d4 Nf6 c4 e6 Nf3 Bb4+ Bd2', 'Bd2 meets the check from the bishop on b4. The bishop comes into play.'],
    ['d4 d5 c4', 'c4 challenges the pawn on d5.'],
    ['d4 d5 Nf3 Nf6 c3', 'c3 supports the pawn on d4.'],
    ['e4 e6', 'The pawn opens a way for the bishop on f8.'],
    ['h3', 'The pawn now guards g4.'],
    ['Nf3', 'The knight comes into play, and covers d4 and e5 in the centre.'],
    ['Nh3', 'The knight comes into play.'],
    ['e4 e5 d4 exd4 c3', 'c3 attacks the pawn on d4.'],
    ['e4 e6 d4 d5 exd5 exd5 Nf3 Nf6 Bd3 Be7 O-O O-O Re1', 'Re1 attacks the bishop on e7. The rook takes a file with no pawn of yours on it.'],
    ['e4 e5 Nf3 Bc5 Nxe5', 'Nxe5 takes the pawn on e5, which nothing defends.'],
    ['e3 e6 e4', 'The pawn takes a place in the centre.'],
  ];

  test.each(EXAMPLES)('%s', (moves, reason) => {
    expect(inEnglish(TEACHING, explainLastMove(lineOf(moves)))).toBe(reason);
  });

  test('has an example of every code', () => {
    const told = EXAMPLES.flatMap(([moves]) => explainLastMove(lineOf(moves)).map(({ code }) => code));
    expect(new Set(told)).toEqual(new Set(Object.keys(TEACHING).filter((code) => code.startsWith('move.'))));
  });

  test('in the named lines, each piece that is named is there, and each that is attacked or defended is reached', () => {
    const lines = namedLinesIn(readFileSync('data/openings.tsv', 'utf8')).filter((_, row) => row % 6 === 0);
    let told = 0;
    for (const { moves } of lines) {
      const [before, after] = [moves.slice(0, -1), moves].map(
        (played) => endOf({ ...lineOf(''), moves: played }).board,
      );
      const [to] = after.occupied
        .diff(before.occupied)
        .union(after.white.intersect(before.black))
        .union(after.black.intersect(before.white));
      const explanations = explainLastMove({ startFen: INITIAL_FEN, moves });
      told += Number(explanations.length > 0);
      for (const { code, slots } of explanations) {
        for (const { name, square, color, role } of slots.filter((slot) => slot.square)) {
          const board = code.startsWith('move.takes') && name === 'target' ? before : after;
          if (role) expect(board.get(parseSquare(square))).toMatchObject({ color, role });
          if (!['targets', 'defended', 'supported', 'front', 'squares'].includes(name)) continue;
          expect(attacks(after.get(to), to, after.occupied).has(parseSquare(square))).toBe(true);
        }
      }
    }
    expect(told / lines.length).toBeGreaterThan(0.9);
  });
});

describe('teaching', () => {
  /** Plays until nothing is left, and returns what was asked. The moves in `misses` are missed once. */
  async function play(pgn, options, cards = new Cards(), misses = new Set()) {
    const { book } = await readRepertoire(new TextEncoder().encode(pgn), { colour: 'white' });
    const choice = { studies: [{ id: 'own', book }], cards, now: 0, ...options };
    const asked = [];
    for (let question; (question = chooseQuestion(choice));) {
      const [key, [move], at] = [cardKey(positionFromFen(question.fen)), question.prepared, (choice.now += 2_000)];
      const recalled = !misses.delete(move);
      cards.set(key, cardAfter(cards.get(key), { at, millis: 2_000, recalled, isShown: question.isShown }));
      choice.previous = { question, given: recalled ? move : '', at };
      asked.push(`${move} ${question.isShown ? 'taught' : question.occasion}`);
    }
    return asked.join(', ');
  }
  const PGN = '1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bc4';

  test('a line is shown to its end, and asked from memory before the next is shown', async () => {
    expect(await play(PGN, { teach: true })).toBe(
      'e4 taught, Nf3 taught, Bc4 taught, e4 shown, Nf3 shown, Bc4 shown, c3 taught, c3 shown',
    );
    expect(await play(PGN, {})).toBe('e4 new, Nf3 new, Bc4 new, c3 new');
  });

  test('a move that was shown is no recall, and does not change a card that is known', () => {
    const quick = { recalled: true, millis: 1_000 };
    const shown = cardAfter(undefined, { ...quick, at: 0, isShown: true });
    expect(shown).toMatchObject({ due: MINUTE, answers: 0, recalled: 0, millis: 0 });
    expect(cardAfter(shown, { ...quick, at: MINUTE }).due).toBe(MINUTE + DAY);
    const known = cardAfter(undefined, { ...quick, at: 0 });
    expect(known.due).toBe(8 * DAY);
    expect(cardAfter(known, { ...quick, at: DAY, isShown: true })).toEqual(known);
  });

  test('a drill from a position asks it though it is not due, goes down its line, and repeats a miss', async () => {
    const cards = new Cards();
    await play(PGN, {}, cards);
    const from = cardKey(endOf(lineOf('e4 e5')));
    expect(await play(PGN, { from, now: MINUTE }, cards, new Set(['Bc4']))).toBe('Nf3 early, Bc4 early, Bc4 missed');
  });
});

describe('a move that is not prepared', () => {
  const engine = stockfish();
  const judge = (fen, move) => judgeMove(engine, fen, move, { nodes: 30_000 });
  const judged = (moves, move, prepared?) => judgeOpeningMove(judge, { fen: fenAfter(moves), move, prepared });

  test('is called sound, is refuted, or is neither praised nor blamed', async () => {
    expect(await judged('e4 e5 Nf3 Nc6', 'f1b5', 'Bc4')).toMatchObject({
      verdict: 'sound',
      reason: 'Bb5 is a sound move, but you prepared Bc4.',
    });
    expect(await judged('e4 e5 Nf3 Nc6', 'Ng5', 'Bc4')).toMatchObject({
      verdict: 'refuted',
      refutation: { motifs: ['hanging'], line: ['Qxg5'] },
    });
    expect(await judged('e4 e5 Nf3 Nc6', 'Ng1', 'Bc4')).toMatchObject({
      verdict: 'playable',
      reason: 'You played Ng1, but you prepared Bc4.',
    });
    await expect(judged('e4 e5', 'Nf3', 'Ke3')).rejects.toMatchObject({ reason: 'ILLEGAL_MOVE' });
  });
});
