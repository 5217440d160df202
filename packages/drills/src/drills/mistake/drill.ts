import { positionFromFen, readMove } from '@chessdrills/chess';
import { opposite } from 'chessops';
import { acceptedMoves } from '../../cards/card';
import { SITTING_LENGTH, TIME_LIMIT_MILLIS } from '../../defaults';
import type { Drill } from '../../drill';
import { explainer } from '../../explanations/explanation';
import { nameOf } from '../../review/players';
import { afterLegalLine } from '../../tactics/legal-findings';
import { DONT_KNOW } from '../opening/question';
import { askMistake, requireKnownMotif } from './ask';
import { explainMistake } from './explain';
import { ratingOf, type MistakeFacts, type MistakeQuestion } from './question';
import { SCHEMAS } from './schemas';

const RECAPS = {
  'mistake.best': 'You found {move}, the best move. In the game you played {played:move}.',
  'mistake.holds': 'You found {move}, which holds. In the game you played {played:move}.',
  'mistake.playable': 'You found {move}, though {best:move} is stronger. In the game you played {played:move}.',
  'mistake.repeated': 'You played {move} again, as in the game. The best move is {best:move}.',
  'mistake.fails': 'You played {move}, which fails as the game’s {played:move} did. The best move is {best:move}.',
  'mistake.shown': 'You asked to be shown {best:move}. In the game you played {played:move}.',
  'mistake.rightInSet': 'You found {move}. The mistake in the game was {played:move}.',
  'mistake.wrongInSet': 'You played {move}, which fails. The best move is {best:move}.',
  'mistake.shownInSet': 'You asked to be shown {best:move}. The mistake in the game was {played:move}.',
} as const;
const explain = explainer(RECAPS);

const isRight = (facts: MistakeFacts, given: string) => acceptedMoves(facts).includes(given);
const findingsOf = ({ move, engine, holds, playable, motifs }: MistakeFacts) => ({
  move,
  engine,
  holds,
  playable,
  motifs,
});

export const mistake: Drill<{
  schemas: typeof SCHEMAS;
  facts: MistakeFacts & { focus?: string };
  question: MistakeQuestion;
  given: string;
  series: 'mistake';
  miss: object;
  code: keyof typeof RECAPS;
}> = {
  noun: 'a mistake from their own games',
  schemas: SCHEMAS,
  variants: { mistake: { sittingLength: SITTING_LENGTH } },
  score: null,
  rating: null,
  finder: null,
  // A missed card comes back on its own schedule.
  retry: null,
  mostMillis: TIME_LIMIT_MILLIS,

  variant(options) {
    requireKnownMotif(options);
    return { series: 'mistake' };
  },
  seriesOf: () => 'mistake',
  ask: askMistake,
  train: ({ motif }, supply) => askMistake({ motif }, supply),

  async prompt({ fen, lastMove, previousFen, occasion, cardId, gameId }, player) {
    const game = await player.ownGame?.(gameId);
    const opponent = game ? nameOf(game, opposite(positionFromFen(fen).turn)) : '';
    const playedAt = game?.playedAt ? new Date(game.playedAt).toISOString() : undefined;
    return { lastMove, previousFen, occasion, cardId, opponent, playedAt };
  },

  read({ fen }, { move = '' }) {
    if (move.trim() === DONT_KNOW) return '';
    const reading = readMove(positionFromFen(fen), move);
    return 'error' in reading ? undefined : reading.san;
  },
  unreadable: {
    reason: 'ILLEGAL_MOVE',
    message: `Answer with one legal move, such as Nf3 or g1f3, or with "${DONT_KNOW}" to be shown the best.`,
  },
  blank: '',
  mark: (facts, given) => ({ error: isRight(facts, given) ? 0 : 1 }),
  explain: explainMistake,

  recap(facts, move) {
    const values = { move, played: facts.move, best: facts.holds[0] ?? '' };
    const inSet = isRight(facts, move) ? 'rightInSet' : move ? 'wrongInSet' : 'shownInSet';
    const code = facts.focus === 'set' ? inSet : ratingOf(facts, move);
    return { right: [], wrong: [], explanations: [explain(`mistake.${code}`, values)] };
  },
  sentences: RECAPS,
  trials: (facts, given) => [{ motif: facts.motifs[0], missed: !isRight(facts, given) }],
  compare: (facts, given) => [
    { square: '', right: acceptedMoves(facts).join(' or '), given, correct: isRight(facts, given) },
  ],

  toResult: findingsOf,
  // The site may not have the card, so what the device's engine found is taken on trust if it can be played.
  fromResult({ fen, given, ...result }, position) {
    const facts = { ...findingsOf({ ...result, fen }), fen };
    const isLegal = [facts.move, ...acceptedMoves(facts)].every((move) => afterLegalLine(position, [move]));
    if (!isLegal || isRight(facts, facts.move) || given.trim() === DONT_KNOW) return undefined;
    return { facts, answer: { move: given || DONT_KNOW } };
  },
};
