import { allMoves, positionFromFen } from '@chessdrills/chess';
import { INITIAL_FEN } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import {
  cardKey,
  Cards,
  cardsIn,
  chooseQuestion,
  comments,
  DRILLS,
  lineSearch,
  linesAsPgn,
  namedLinesIn,
  OpeningNames,
  progressOf,
  waitInWords,
  withVariations,
} from '../src';
import { endOf } from '../src/drills/opening/line';
import { readRepertoire } from '../src/drills/opening/read-repertoire';
import { reviewed } from '../src/schedule';
import { STUDY } from './opening-study';

const [MINUTE, DAY] = [60_000, 86_400_000];
const table = namedLinesIn(readFileSync('data/openings.tsv', 'utf8'));
const bytes = (text) => new TextEncoder().encode(text);
const read = (pgn, colour?) => readRepertoire(bytes(pgn), { colour });

/** A player who is asked and answers, as the server and the practice app do it. */
class Learner {
  studies = [];
  cards = new Cards();
  now = 0;
  previous;

  async study(pgn, colour = 'white') {
    this.studies.push({ id: `r${this.studies.length}`, book: (await read(pgn, colour)).book, isPrivate: true });
    return this;
  }

  ask(options = {}) {
    return chooseQuestion({ ...this, ahead: false, ...options });
  }

  answer(question, given = question.prepared[0], millis = 5_000) {
    const [key, at] = [cardKey(positionFromFen(question.fen)), (this.now += millis)];
    this.cards.set(key, reviewed(this.cards.get(key), { at, millis, recalled: question.prepared.includes(given) }));
    this.previous = { question, given, at };
  }

  /** Answers rightly until nothing is left, and returns the lines asked. */
  finish() {
    const asked = [];
    for (let question = this.ask(); question; question = this.ask()) {
      asked.push(question.moves.join(' '));
      this.answer(question);
    }
    return asked;
  }
}

const learning = (pgn, colour?) => new Learner().study(pgn, colour);

describe('a repertoire', () => {
  test('is played line by line, main line first, without the lines after its own mistakes', async () => {
    expect((await learning(STUDY)).finish()).toEqual([
      '',
      'e4 e5',
      'e4 e5 Nf3 Nc6',
      'e4 e5 Nf3 Nc6 Bc4 Bc5',
      'e4 e5 Nf3 Nc6 Bb5 a6',
      'e4 e5 Nf3 f6',
      '',
      'O-O Bg4',
    ]);
  });

  test('takes its name and colour from a study, and can be played from the other side', async () => {
    expect(await read(STUDY)).toMatchObject({ title: 'Club repertoire', faults: [], book: { colour: 'white' } });
    const asBlack = await learning('1. e4 e5 2. Nf3 Nc6 (2... f6? 3. Nxe5 fxe5) *', 'black');
    expect(asBlack.finish()).toEqual(['e4', 'e4 e5 Nf3']);
  });

  test('gives two move orders one card', async () => {
    const learner = await learning('1. d4 Nf6 (1... e6 2. c4 Nf6 3. Nc3) 2. c4 e6 3. Nc3 *');
    expect(learner.finish()).toEqual(['', 'd4 Nf6', 'd4 Nf6 c4 e6', 'd4 e6']);
  });

  test('does so when one order ends in a double step that nothing can take', async () => {
    const learner = await learning('1. d4 d5 (1... e6 2. c4 d5 3. Nc3) 2. c4 e6 3. Nc3 *');
    expect(learner.finish()).toHaveLength(4);
  });

  test('follows a second prepared move, and the main one after a miss', async () => {
    const pgn = '1. e4 (1. d4 d5 2. c4) e5 2. Nf3 *';
    for (const [given, error, next] of [
      ['d4', 0, ['d4', 'd5']],
      ['a3', 1, ['e4', 'e5']],
    ]) {
      const learner = await learning(pgn);
      const question = learner.ask();
      expect(DRILLS.opening.mark(question, given)).toEqual({ error });
      learner.answer(question, given);
      expect(learner.ask().moves).toEqual(next);
    }
  });

  test('accepts a move from another repertoire, but asks only from the chosen one', async () => {
    const learner = await (await learning('1. e4 e5 2. Nf3 *')).study('1. d4 d5 2. c4 *');
    const question = learner.ask({ only: 'r1' });
    expect(question.prepared).toEqual(['d4', 'e4']);
    learner.answer(question, 'e4');
    expect(learner.ask({ only: 'r1' }).moves).toEqual(['d4', 'd5']);
  });

  test.each([
    ['1. e4 (1. f3?) (1. g4??) (1. h4 $2) (1. a4?!) (1. d4!?) *', ['e4', 'd4']],
    ['1. b4?! (1. f3?) *', ['b4']],
    ['1. f3 *\n\n1. e4 (1. f3?) *', ['f3', 'e4']],
    ['1. e4 (1. -- e5) *', ['e4']],
  ])('in %j prepares %j', async (pgn, prepared) => {
    expect((await learning(pgn)).ask().prepared).toEqual(prepared);
  });

  test('shows comments without their commands, and once however often a chapter repeats them', async () => {
    const learner = await learning(`${STUDY}\n${STUDY}`);
    const first = learner.ask();
    expect(comments(learner.studies, first, 'e4')).toMatchObject({ leadComment: 'Open games first.', comment: '' });
    learner.answer(first);
    expect(comments(learner.studies, learner.ask(), 'Qh5')).toEqual({
      leadComment: '',
      comment: 'Attacks the pawn.',
      isKnownMistake: true,
      mistakeComment: 'Too early for the queen.',
      finalComments: [],
    });
  });

  test('ends although its moves repeat', async () => {
    const learner = await learning('1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 *');
    expect(learner.finish()).toEqual(['', 'Nf3 Nf6']);
    expect(learner.ask({ ahead: true }).moves).toEqual([]);
  });

  test('is the same when packed, in Latin-1, or read back from its download', async () => {
    const { book, pgn } = await read(STUDY);
    for (const file of [gzipSync(bytes(STUDY)), Buffer.from(STUDY, 'latin1'), bytes(pgn)]) {
      expect((await readRepertoire(file, {})).book).toEqual(book);
    }
  });

  test('leaves out a chapter that starts with too many men', async () => {
    const { book, faults } = await read('1. e4 *\n\n[FEN "k7/8/8/8/8/7N/PPPPPPPP/RNBQKBNR w"]\n\n1. e4 *', 'white');
    expect(cardsIn(book)).toHaveLength(1);
    expect(faults).toEqual([
      { line: 3, reason: expect.stringContaining('White has more than 16 pieces'), chapterLeftOut: 2 },
    ]);
  });

  test('names a faulty chapter or variation, and keeps the rest', async () => {
    const { book, faults } = await read('1. e4 e5 (1... Ke7) 2. Nf3 *\n\n1. d4 d4 *', 'white');
    expect(cardsIn(book)).toHaveLength(2);
    expect(faults).toEqual([
      { line: 1, reason: expect.stringContaining('A variation is dropped') },
      { line: 3, reason: expect.stringContaining('Chapter 2 is left out'), chapterLeftOut: 2 },
    ]);
  });

  test.each([
    ['', 'white', 'INVALID_FILE', 'empty'],
    ['1. e5 *', 'white', 'INVALID_FILE', 'Line 1'],
    ['1. e4 *', undefined, 'COLOUR_NEEDED', 'colour'],
    ['1. e4 *', 'black', 'NO_PREPARED_MOVES', 'Black'],
    ['1. f3? e5 2. g4 *', 'white', 'NO_PREPARED_MOVES', 'mistake'],
  ])('refuses %j as %s', async (pgn, colour, reason, words) => {
    await expect(read(pgn, colour)).rejects.toMatchObject({ reason, message: expect.stringContaining(words) });
  });

  test('refuses a file past a limit by name', async () => {
    await expect(read(' '.repeat(3_000_001))).rejects.toThrow('3 MB');
    await expect(read('1. e4 *\n\n'.repeat(5_001))).rejects.toThrow('5,000 chapters');
  });
});

describe('the schedule', () => {
  const after = (review) => reviewed(undefined, { at: 0, recalled: true, millis: 5_000, ...review }).due;

  test('brings back a miss before a slow answer, and that before a quick one', () => {
    const dues = [{ recalled: false }, { millis: 20_000 }, {}, { millis: 2_000 }].map(after);
    expect(dues).toEqual([MINUTE, DAY, 2 * DAY, 8 * DAY]);
  });

  test('keeps a move that was missed ahead of one that was known, even once it is put right', async () => {
    const learner = await learning('1. e4 e5 2. Nf3 *');
    learner.answer(learner.ask());
    learner.answer(learner.ask(), 'a3');
    expect(learner.ask()).toMatchObject({ moves: ['e4', 'e5'], occasion: 'missed' });
    learner.finish();
    learner.now += DAY;
    expect(learner.finish()).toEqual(['e4 e5']);
  });

  test('grows with each review on time, and not with cramming', () => {
    const first = reviewed(undefined, { at: 0, recalled: true, millis: 5_000 });
    expect(reviewed(first, { at: MINUTE, recalled: true, millis: 1_000 }).due).toBe(first.due);
    expect(reviewed(first, { at: first.due, recalled: true, millis: 5_000 }).due).toBeGreaterThan(3 * first.due);
  });

  test('asks due cards before new ones, and practises ahead through every card', async () => {
    const learner = await learning(STUDY);
    const lines = learner.finish();
    learner.now += 10 * MINUTE;
    const ahead = lines.map(() => {
      const question = learner.ask({ ahead: true });
      learner.answer(question);
      return question;
    });
    expect(new Set(ahead.map(({ fen }) => fen)).size).toBe(lines.length);
    expect(new Set(ahead.map(({ occasion }) => occasion))).toEqual(new Set(['early']));

    await learner.study('1. e4 c5 *', 'black');
    learner.studies.reverse();
    learner.now += 3 * DAY;
    expect(progressOf(learner.studies, learner.cards, learner.now)).toMatchObject({ cards: 9, due: 8, fresh: 1 });
    expect(learner.finish()).toEqual([...lines, 'e4']);
  });

  test('asks every card, each at the end of its own line, whatever is answered', async () => {
    const lines = withVariations(table, { name: 'Italian', moves: 'e4 e5 Nf3 Nc6 Bc4'.split(' ') }, 'white', {
      most: 20,
    });
    const { pgn } = await readRepertoire(linesAsPgn(lines), { colour: 'white' });
    const { studies } = await learning(pgn);
    fc.assert(
      fc.property(fc.array(fc.record({ pick: fc.nat(), isRight: fc.boolean(), wait: fc.nat(DAY / 100) })), (turns) => {
        const learner = Object.assign(new Learner(), { studies });
        for (const { pick, isRight, wait } of turns) {
          const question = learner.ask();
          const position = positionFromFen(question.fen);
          expect(cardKey(endOf(question))).toBe(cardKey(position));
          const moves = isRight ? question.prepared : [...allMoves(position)].map((move) => makeSan(position, move));
          learner.answer(question, moves[pick % moves.length]);
          learner.now += wait;
        }
        learner.finish();
        expect(progressOf(studies, learner.cards, learner.now)).toMatchObject({ due: 0, fresh: 0 });
      }),
      { seed: 7, numRuns: 10 },
    );
  });

  test('says a wait in words', () => {
    expect([1, 50 * MINUTE, 60 * MINUTE, DAY - MINUTE, 8 * DAY].map(waitInWords)).toEqual([
      'in 1 minute',
      'in 50 minutes',
      'in 1 hour',
      'in 1 day',
      'in 8 days',
    ]);
  });
});

describe('named lines', () => {
  const search = lineSearch(table);

  test.each([
    ['SICILIAN defence', 'Sicilian Defense'],
    ['najdorf sicil', 'Sicilian Defense: Najdorf Variation'],
    ['grunfeld', 'Grünfeld Defense'],
    ['Gruenfeld', 'Grünfeld Defense'],
    ['king’s indian', "King's Indian Defense"],
    ['kings indian defenc', "King's Indian Defense"],
    ["Alekhine's Defence", 'Alekhine Defense'],
    ['carokann', 'Caro-Kann Defense'],
    ['the Spanish opening', 'Ruy Lopez'],
    ['centre game', 'Center'],
    ['c60', 'Ruy Lopez'],
    ['B9', 'Najdorf'],
    ['C60–C99', 'Ruy Lopez'],
    ['1.e4 c6', 'Caro-Kann Defense'],
    ['', "King's Pawn Game"],
  ])('%j finds %s, most played first', (query, name) => {
    const found = search(query);
    expect(found[0].name).toContain(name);
    expect(found.map(({ games }) => games)).toEqual(found.map(({ games }) => games).sort((a, b) => b - a));
  });

  test.each(['%', 'constructor', 'najdorf A00'])('%j finds nothing', (query) => expect(search(query)).toEqual([]));

  test('a position has its name by any order of moves', () => {
    const line = { startFen: INITIAL_FEN, moves: 'c4 e6 Nc3 Bb4 d4 Nf6 h3 h6'.split(' ') };
    expect(new OpeningNames(table).of(line).name).toContain('Nimzo-Indian');
  });

  test('a line with its variations has one move in each position', async () => {
    const lines = withVariations(table, search('french')[0], 'black');
    const { book, faults } = await readRepertoire(linesAsPgn(lines), { colour: 'black' });
    const cards = cardsIn(book);
    expect(faults).toEqual([]);
    expect(cards.length).toBeGreaterThan(15);
    expect(book.positions.filter(({ key, moves }) => cards.includes(key) && moves.length > 1)).toEqual([]);
  });
});
