import type { QuestionOf, VerdictOf } from '@chessdrills/contracts/http';
import { DONT_KNOW } from '@chessdrills/drills';
import { createFeature, createReducer, on } from '@ngrx/store';
import { SittingActions, SittingApiActions } from '../../../sitting/sitting.actions';
import { LineActions } from './line.actions';

/** The clock is running, so only the last few of the moves that lead to a question are played out. */
const MOST_STEPS = 3;

export interface Answered {
  question: QuestionOf<'opening'>;
  verdict: VerdictOf<'opening'>;
}

interface LineState {
  question: QuestionOf<'opening'> | null;
  /** How many of the question's moves the board shows. */
  ply: number;
  /** The player's move, while it stands on the board. */
  played: string | null;
  /** The latest answer, which stays through the question after it. */
  latest: Answered | null;
  /** Whether the question goes on from that answer. */
  continues: boolean;
}

const initial: LineState = { question: null, ply: 0, played: null, latest: null, continues: false };

function opened({ latest }: LineState, question: QuestionOf<'opening'>): LineState {
  const { moves, startFen } = question;
  const before = latest?.question.startFen === startFen ? [...latest.question.moves, latest.verdict.expected] : [];
  const parting = before.findIndex((san, ply) => san !== moves[ply]);
  const shared = parting < 0 ? before.length : parting;
  const ply = Math.min(moves.length, Math.max(shared + 1, moves.length - MOST_STEPS));
  return { question, ply, played: null, latest, continues: before.length > 0 && parting < 0 };
}

function marked(state: LineState, answered: Answered): LineState {
  const { error, given } = answered.verdict;
  return { ...state, latest: answered, played: error === 0 ? given : null };
}

/** The line on the board, from one question to the next. */
export const line = createFeature({
  name: 'openingLine',
  reducer: createReducer(
    initial,
    on(SittingActions.left, () => initial),
    on(SittingActions.returned, (_, { kept: { question, verdict } }) => {
      if (question?.drill !== 'opening') return initial;
      const asked = { ...initial, question, ply: question.moves.length };
      return verdict?.drill === 'opening' ? marked(asked, { question, verdict }) : asked;
    }),
    on(SittingApiActions.questionOpened, (state, { question }) =>
      question.drill === 'opening' ? opened(state, question) : initial,
    ),
    on(LineActions.stepped, (state) => ({ ...state, ply: Math.min(state.ply + 1, state.question?.moves.length ?? 0) })),
    on(SittingActions.answered, (state, { answer: { move = DONT_KNOW } }) => ({
      ...state,
      ply: state.question?.moves.length ?? 0,
      played: move === DONT_KNOW ? null : move,
    })),
    on(SittingApiActions.answerFailed, (state, { failure }) => (failure.outage ? state : { ...state, played: null })),
    on(SittingApiActions.verdictGiven, (state, { id, verdict }) => {
      const { question } = state;
      if (verdict.drill !== 'opening' || id !== question?.id) return state;
      return marked(state, { question, verdict });
    }),
    on(LineActions.corrected, (state, { san }) => ({ ...state, played: san })),
  ),
});

/** Whether the line goes on unasked. It stops at a miss, at a line's last comment when it is new, and at a sitting's end. */
export function flowsOn({ question, verdict }: Answered): boolean {
  // A lesson has shown the other comments already.
  const hasNews = question.occasion === 'new' && verdict.finalComments.length > 0;
  return verdict.outcome === 'answered' && verdict.error === 0 && !verdict.summary && !hasNews;
}
