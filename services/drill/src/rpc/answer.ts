import { askedSquareMessage } from '@chessdrills/contracts/asked-square';
import type * as proto from '@chessdrills/contracts/drill';
import { drillOf, type Answer } from '@chessdrills/drills';
import { asPlayer, invalid, Refusal, type Called, type ServiceContext } from '@chessdrills/runtime';
import type { Question } from '../domain/events';
import type { Players } from '../players';
import { requirePracticeForKey } from './channel';
import { verdictMessage } from './messages';

const PIECES_A_SIDE = 16;

export function plainAnswer(given: proto.Answer['given']): Answer {
  if (given?.$case === 'hanging') return { hanging: given.value.squares };
  if (given?.$case !== 'counts') return given ? { [given.$case]: given.value } : {};
  const counts = given.value.bySquare;
  if (Object.values(counts).every(({ white, black }) => Math.max(white, black) <= PIECES_A_SIDE)) return { counts };
  throw invalid('INVALID_COUNT', `A count is at most ${PIECES_A_SIDE}.`);
}

function requireAnswerTo(question: Question, answer: Answer): void {
  const drill = drillOf(question);
  if (drill.read(question, answer) === undefined) throw invalid(drill.unreadable.reason, drill.unreadable.message);
}

export function answerRpc(
  context: ServiceContext,
  players: Players,
): Pick<proto.DrillServiceImplementation<Called>, 'answerQuestion' | 'getQuestionGame' | 'reportQuestion'> {
  const { clients } = context;

  return {
    async answerQuestion({ questionId, ...request }, call) {
      const caller = asPlayer(call);
      const answer = plainAnswer(request.answer?.given);
      const { state, events } = await players.execute(caller.id, (moment, { open }) => {
        if (open?.id === questionId) requirePracticeForKey(caller, open);
        return { type: 'Answer', questionId, answer, ...moment };
      });
      const seat = { context, playerId: caller.id };
      if (events[0]?.type === 'QuestionClosed') return { verdict: await verdictMessage(events[0].data, seat) };

      if (state.open?.id === questionId) requireAnswerTo(state.open, answer);
      const verdict = await players.verdictOn(caller.id, questionId);
      requireAnswerTo(verdict.question, answer);
      return { verdict: await verdictMessage(verdict, seat) };
    },

    async getQuestionGame({ questionId }, call) {
      const { id, token } = asPlayer(call);
      const { source } = (await players.verdictOn(id, questionId)).question;
      if (!source) throw new Refusal('NOT_FOUND', 'NO_GAME', 'This position is not from a game.');
      return { ...(await clients.analysis.getGame({ source }, { token })), ply: source.ply };
    },

    async reportQuestion({ questionId, kind, note }, call) {
      const { id, token } = asPlayer(call);
      const asked = (await players.verdictOn(id, questionId)).question;
      if (asked.drill !== 'count' || !asked.source) {
        const message = 'Only a question of count the square, from a library, can be reported.';
        throw new Refusal('FAILED_PRECONDITION', 'NOT_REPORTABLE', message);
      }
      const question = { fen: asked.fen, squares: asked.squares.map(askedSquareMessage), source: asked.source };
      return clients.reports.fileReport({ question, kind, note }, { token });
    },
  };
}
