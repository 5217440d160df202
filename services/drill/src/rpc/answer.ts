import { answerCodec, verdictCodec } from '@chessdrills/contracts/codecs';
import type * as proto from '@chessdrills/contracts/drill';
import { readSetQuestionId, requireAnswerTo, toReport, verdictBody, type ClosedQuestion } from '@chessdrills/drills';
import { asPlayer, invalid, Refusal, type Called } from '@chessdrills/runtime';
import { ownGame } from '../cards/own-cards';
import type { DrillContext } from '../context';
import { playerData } from '../openings/studying';
import { answerInSet, verdictInSet } from '../sets/answers';
import { requirePracticeForKey } from './channel';

const PIECES_A_SIDE = 16;

export function answerRpc(
  context: DrillContext,
): Pick<proto.DrillServiceImplementation<Called>, 'answerQuestion' | 'getQuestionGame' | 'reportQuestion'> {
  const { clients, db, players } = context;
  const verdictOn = (questionId: string, call: Called) =>
    readSetQuestionId(questionId)
      ? verdictInSet(context, questionId, call)
      : players.verdictOn(asPlayer(call).id, questionId);

  return {
    async answerQuestion({ questionId, ...request }, call) {
      const answer = answerCodec.decode(request.answer);
      if (Object.values(answer.counts ?? {}).some(({ white, black }) => Math.max(white, black) > PIECES_A_SIDE)) {
        throw invalid('INVALID_COUNT', `A count is at most ${PIECES_A_SIDE}.`);
      }
      if (readSetQuestionId(questionId))
        return { verdict: verdictCodec.encode(await answerInSet(context, questionId, answer, call)) };

      const caller = asPlayer(call);
      const { state, events } = await players.execute(caller.id, (conditions, { open }) => {
        if (open?.id === questionId) requirePracticeForKey(caller, open);
        return { type: 'Answer', questionId, answer, ...conditions };
      });
      const respond = async (closed: ClosedQuestion) => ({
        verdict: verdictCodec.encode(await verdictBody(closed, playerData(db, caller.id))),
      });
      if (events[0]?.type === 'QuestionClosed') return respond(events[0].data);

      if (state.open?.id === questionId) requireAnswerTo(state.open, answer);
      const verdict = await players.verdictOn(caller.id, questionId);
      requireAnswerTo(verdict.question, answer);
      return respond(verdict);
    },

    async getQuestionGame({ questionId }, call) {
      const { question } = await verdictOn(questionId, call);
      if ('gameId' in question && question.gameId && question.ply) {
        const { tags, result, startFen, moves } = await ownGame(clients, asPlayer(call), question.gameId);
        return { game: { tags: { ...tags, Result: result }, startFen, moves }, ply: question.ply - 1 };
      }
      const { source } = question;
      if (!source) throw new Refusal('NOT_FOUND', 'NO_GAME', 'This position is not from a game.');
      return { ...(await clients.analysis.getGame({ source }, { token: call.caller?.token })), ply: source.ply };
    },

    async reportQuestion({ questionId, kind, note }, call) {
      const { token } = asPlayer(call);
      const reportedJson = JSON.stringify(toReport(await verdictOn(questionId, call)));
      return clients.reports.fileReport({ reportedJson, kind, note }, { token });
    },
  };
}
