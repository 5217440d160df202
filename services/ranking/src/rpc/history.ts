import { AnswerFilter, type RecordedAnswer, type ReplayServiceImplementation } from '@chessdrills/contracts/ranking';
import {
  asAnalyst,
  makePageToken,
  noSuchMember,
  pageSizeOf,
  parsePageToken,
  playerIdIn,
  signedIn,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { matches, recordedAnswer } from '../replay/answers';
import { markStruck, readHistory } from '../replay/history';
import { decodeEvent } from '../replay/logs';
import { allFilled, catchUpWith } from '../views/all';
import { placeIn, tokenFor } from './export-token';
import { named } from './named';
import { checkDrill, filterIn, momentIn } from './replay-parameters';

/** How many pages of the log one call looks through for a match. */
const MOST_READS = 10;

export function historyRpc(
  context: ServiceContext,
): Pick<ReplayServiceImplementation<Called>, 'listHistory' | 'exportAnswers'> {
  const { db, clients, clock } = context;
  const momentOf = (request: { moment?: Date }) => (request.moment ? momentIn(request, clock()) : Infinity);

  async function readPage({ playerId: stream }: AnswerFilter, token: string) {
    const from = stream ? { stream, afterVersion: parsePageToken(token) } : { cursor: placeIn(token, /^\S+$/) };
    const asked = { log: 'drill', abridgement: 'answers', ...from };
    const { events, more, version, cursor } = await clients.log('drill').readEvents(asked);
    return { events, next: !more ? '' : stream ? makePageToken(version) : tokenFor(cursor) };
  }

  return {
    async listHistory(request, call) {
      const { id } = signedIn(call);
      if (request.playerId && request.playerId.toLowerCase() !== id) asAnalyst(call);
      const playerId = request.playerId ? playerIdIn(request) : id;
      checkDrill(request.drill);
      const [from, moment] = [parsePageToken(request.pageToken), momentOf(request)];
      const [member] = await named(context, [{ playerId }]);
      if (!member) throw noSuchMember();
      await catchUpWith(context, playerId);

      const page = { drill: request.drill, moment, from, size: pageSizeOf(request) };
      const { entries, next } = await readHistory(context, playerId, page);
      const answers = entries.flatMap(({ kind }) => (kind?.$case === 'answer' ? kind.value : []));
      for (const answer of answers) answer.username = member.username;
      await markStruck(db, answers, moment);
      return { entries, nextPageToken: next ? makePageToken(next) : '' };
    },

    async exportAnswers(request, call) {
      asAnalyst(call);
      const filter = await filterIn(context, request.filter ?? AnswerFilter.create());
      const moment = momentOf(request);
      if (!filter.playerId) await allFilled(context);
      else if (!request.pageToken) await catchUpWith(context, filter.playerId);
      let [answers, token, reads] = [[] as RecordedAnswer[], request.pageToken, 0];
      do {
        const { events, next } = await readPage(filter, token);
        answers = events
          .flatMap((event) => recordedAnswer(decodeEvent(event)) ?? [])
          .filter((answer) => Number(answer.time) <= moment && matches(filter, answer));
        token = next;
      } while (token && answers.length === 0 && ++reads < MOST_READS);
      await markStruck(db, answers, moment);
      return { answers: await named(context, answers), nextPageToken: token };
    },
  };
}
