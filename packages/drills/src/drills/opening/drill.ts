import { positionFromFen, readMove } from '@chessdrills/chess';
import { SITTING_LENGTH, TIME_LIMIT_MILLIS } from '../../defaults';
import type { Drill } from '../../drill';
import { DrillError } from '../../drill-error';
import { explainer } from '../../explanations/explanation';
import { chooseQuestion } from './choose';
import { startKey } from './choose-from';
import { comments } from './comments';
import { progressOf } from './deck';
import { nothingDue } from './nothing-due';
import { DONT_KNOW, expectedMove, type OpeningQuestion } from './question';
import { noSuchRepertoire } from './repertoires';
import { SCHEMAS } from './schemas';
import { lessonFor } from './teaching/lesson';

const RECAPS = {
  'opening.prepared': 'You played {move}, as prepared.',
  'opening.unprepared': 'You played {move} instead of {prepared:anyMove}.',
  'opening.shown': 'You asked to be shown {prepared:anyMove}.',
  'opening.taught': 'You were shown {move} for the first time, and played it.',
} as const;
const explain = explainer(RECAPS);

export const opening: Drill<{
  schemas: typeof SCHEMAS;
  facts: Pick<OpeningQuestion, 'fen' | 'prepared' | 'isShown'>;
  question: OpeningQuestion;
  given: string;
  series: 'opening';
  miss: object;
  code: keyof typeof RECAPS;
}> = {
  noun: 'a move in an opening',
  schemas: SCHEMAS,
  variants: { opening: { sittingLength: SITTING_LENGTH } },
  score: null,
  rating: null,
  finder: null,
  // A missed card comes back on its own schedule.
  retry: null,
  mostMillis: TIME_LIMIT_MILLIS,

  variant: () => ({ series: 'opening' }),
  seriesOf: () => 'opening',

  async ask(options, supply) {
    const { repertoire: only, ahead = false, teach } = options;
    const studying = await supply.studying();
    const [{ studies, now }, cards] = [studying, studying.cards.without(supply.retired)];
    const asked = only ? studies.filter(({ id }) => id === only) : studies;
    if (asked.length === 0) throw noSuchRepertoire();
    const from = options.from ? startKey(options.from, asked) : undefined;
    const startsOver = from && 'newSitting' in options && options.newSitting;
    const previous = startsOver ? undefined : studying.previous;
    const question = chooseQuestion({ ...studying, cards, only, ahead, teach, from, previous });
    if (question) return question;
    if (from) throw new DrillError('unable', 'LINE_DONE', 'You have played this line to its end.');
    const { nextDue = now } = progressOf(asked, cards, now);
    throw new DrillError('unable', 'NOTHING_DUE', nothingDue(nextDue - now));
  },

  async prompt(question, player) {
    const { startFen, moves, occasion } = question;
    const studies = await player.studies();
    const lesson = question.isShown ? lessonFor(question, studies) : undefined;
    return { startFen, moves, occasion, ...player.catalogue().headingOf(question, studies), lesson };
  },

  read({ fen }, { move = '' }) {
    if (move.trim() === DONT_KNOW) return '';
    const reading = readMove(positionFromFen(fen), move);
    return 'error' in reading ? undefined : reading.san;
  },
  unreadable: {
    reason: 'ILLEGAL_MOVE',
    message: `Answer with one legal move, such as Nf3 or g1f3, or with "${DONT_KNOW}" to be shown it.`,
  },
  blank: '',
  mark: ({ prepared }, given) => ({ error: prepared.includes(given) ? 0 : 1 }),

  explain: async (question, given, player) => ({
    prepared: question.prepared,
    given,
    expected: expectedMove(question, given),
    ...comments(await player.studies(), question, given),
  }),

  recap({ prepared, isShown }, move) {
    const right = isShown ? 'opening.taught' : 'opening.prepared';
    const played = prepared.includes(move) ? right : 'opening.unprepared';
    return { right: [], wrong: [], explanations: [explain(move ? played : 'opening.shown', { move, prepared })] };
  },
  sentences: RECAPS,
  compare: ({ prepared }, given) => [
    { square: '', right: prepared.join(' or '), given, correct: prepared.includes(given) },
  ],

  toResult: ({ prepared, isShown }) => ({ prepared, isShown }),
  // A repertoire's moves do not follow from the position, so they are taken on trust if they are legal.
  fromResult({ fen, given, isShown, ...result }, position) {
    const readings = result.prepared.map((move) => readMove(position, move));
    const prepared = readings.flatMap((reading) => ('error' in reading ? [] : reading.san));
    if (prepared.length < readings.length || given.trim() === DONT_KNOW) return undefined;
    return { facts: { fen, prepared, isShown }, answer: { move: given || DONT_KNOW } };
  },
};
