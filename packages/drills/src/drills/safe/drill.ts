import * as z from 'zod';
import { askCardAsSafe } from '../../cards/as-safe';
import type { CardOrigin } from '../../cards/own-cards';
import type { Drill } from '../../drill';
import { explainer } from '../../explanations/explanation';
import { San } from '../../schemas';
import type { TakenPosition } from '../../supply';
import { explainTactic, withMotifs } from '../../tactics/explain';
import type { SafeFinding } from '../../tactics/findings';
import { afterLegalLine, areLegalReplies } from '../../tactics/legal-findings';
import { chosenLevelIn, levelOfKind, purposeAt, seriesAt, variantAt, type TacticSeries } from '../../tactics/levels';
import { outcomeOf, type GivenReply, type TacticQuestion } from '../../tactics/question';
import { estimateTactic, TACTIC_GUESS } from '../../tactics/rating';
import { TACTIC_SCHEMAS } from '../../tactics/schemas';
import { askSteered } from '../../tactics/steering';
import { answerFor, findingsOf, TACTIC_DRILL, type Findings } from '../../tactics/tactic-drill';
import { trainTactic } from '../../tactics/training';
import { SAFE_CHECKER } from './check';
import { safePool } from './kinds';

export type SafeQuestion = TacticQuestion & SafeFinding;

const SCHEMAS = {
  ...TACTIC_SCHEMAS,
  prompt: { move: z.string().describe('The move that the side to move is thinking of, in SAN. It is not yet played') },
  solution: {
    ...TACTIC_SCHEMAS.solution,
    gameId: z.string().optional().describe('With the focus `cards`, the game of yours that the position is from'),
    ply: z.int().optional().describe("Of that game's move in this position, counted from 1"),
    cardId: z.string().optional().describe('If the move was your mistake. A sound move is no card'),
  },
  result: { move: San, ...TACTIC_SCHEMAS.result },
};

const RECAPS = {
  'safe.sound': '{move} is safe, as you said.',
  'safe.falseAlarm': '{move} is safe. You played {reply:move} against it.',
  'safe.shownSound': '{move} is safe. You asked to be shown.',
  'safe.found': '{move} fails to {reply:move}, as you found.',
  'safe.overlooked': '{move} fails to {accepted:anyMove}. You called it safe.',
  'safe.wrongReply': '{move} fails to {accepted:anyMove}. You played {reply:move}.',
  'safe.shown': '{move} fails to {accepted:anyMove}. You asked to be shown.',
} as const;
const explain = explainer(RECAPS);

const TITLE = '“Safe or not?”';

function questionOn({ fen, kind, source, isPrivate, payload }: TakenPosition) {
  return { ...withMotifs({ ...(payload as SafeFinding), fen }), tacticLevel: levelOfKind(kind), source, isPrivate };
}

export const safe: Drill<{
  schemas: typeof SCHEMAS;
  facts: SafeQuestion;
  question: SafeQuestion & Partial<CardOrigin>;
  given: GivenReply;
  series: TacticSeries<'safe'>;
  miss: Findings & SafeFinding;
  code: keyof typeof RECAPS;
}> = {
  ...TACTIC_DRILL,
  noun: 'a question on whether a move is safe',
  schemas: SCHEMAS,
  checker: SAFE_CHECKER,
  rating: {
    subject: ({ move }) => move,
    estimate: estimateTactic,
    meanGuess: (TACTIC_GUESS.safe + TACTIC_GUESS.unsafe) / 2,
    answerOf: (kind) => kind.slice(0, -1),
  },
  variants: { safe: variantAt(), safe1: variantAt(1), safe2: variantAt(2), safe3: variantAt(3) },

  variant: (options) => ({ series: seriesAt('safe', chosenLevelIn(options)) }),
  seriesOf: ({ chosenLevel }) => seriesAt('safe', chosenLevel),

  async ask(options, supply) {
    const chosenLevel = chosenLevelIn(options);
    return askSteered(supply, {
      pool: (motifs) => safePool(chosenLevel, motifs),
      purpose: purposeAt(TITLE, chosenLevel),
      ask: (taken) => ({ ...questionOn(taken), chosenLevel }),
    });
  },
  train: (weakness, supply) =>
    trainTactic(weakness, supply, { pool: safePool, purpose: purposeAt(TITLE), ask: questionOn }),
  askCard: askCardAsSafe,
  retry: {
    keep: (question) => ({ ...findingsOf(question), move: question.move }),
    ask: (miss) => withMotifs({ ...findingsOf(miss), fen: miss.fen, move: miss.move }),
  },
  prompt: ({ move }) => ({ move }),

  explain(question, given) {
    const { gameId, ply, cardId } = question;
    return { ...explainTactic(question, given), ...(gameId && { gameId, ply, cardId }) };
  },

  unreadable: {
    reason: 'ILLEGAL_MOVE',
    message:
      'Answer that the move is safe, or with one reply that the opponent can legally play after it, ' +
      'such as Nxe5 or f3e5, or with the move "?" to be shown.',
  },

  recap(question, given) {
    const { outcome, ...moves } = outcomeOf(question, given);
    return { right: [], wrong: [], explanations: [explain(`safe.${outcome}`, { move: question.move, ...moves })] };
  },
  sentences: RECAPS,

  toResult: (question) => ({ ...findingsOf(question), move: question.move, chosenLevel: question.chosenLevel }),
  fromResult({ fen, move, chosenLevel, given, ...findings }, position) {
    const after = afterLegalLine(position, [move]);
    if (!after || !areLegalReplies(after, findings)) return undefined;
    return { facts: withMotifs({ ...findingsOf(findings), fen, move, chosenLevel }), answer: answerFor(given) };
  },
};
