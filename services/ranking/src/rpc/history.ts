import { AnswerFilter, type RecordedAnswer, type ReplayServiceImplementation } from '@chessdrills/contracts/ranking';
import {
  asAnalyst,
  invalid,
  makePageToken,
  noSuchMember,
  pageSizeOf,
  parsePageToken,
  playerIdIn,
  signedIn,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { crc32 } from 'node:zlib';
import { matches, recordedAnswer } from '../replay/answers';
import { markStruck, readHistory } from '../replay/history';
import { decodeEvent } from '../replay/logs';
import { allFilled, catchUpWith } from '../views/all';
import { named } from './named';
import { checkDrill, filterIn } from './replay-parameters';

/** How many pages of the log one call looks through for a match. */
const MOST_READS = 10;

/** A log's cursor is opaque, so a checksum is what tells a damaged token. */
const tokenFor = (cursor: string) => Buffer.from(`${crc32(cursor)} ${cursor}`).toString('base64url');

function cursorIn(token: string): string {
  const [, cursor = ''] = Buffer.from(token, 'base64url').toString().split(' ');
  if (token && token !== tokenFor(cursor))
    throw invalid('INVALID_PAGE_TOKEN', 'That page token did not come from this list.');
  return cursor;
}

export function historyRpc(
  context: ServiceContext,
): Pick<ReplayServiceImplementation<Called>, 'listHistory' | 'exportAnswers'> {
  const { db, clients } = context;

  async function readPage({ playerId: stream }: AnswerFilter, token: string) {
    const from = stream ? { stream, afterVersion: parsePageToken(token) } : { cursor: cursorIn(token) };
    const { events, more, version, cursor } = await clients.log('drill').readEvents({ log: 'drill', ...from });
    return { events, next: !more ? '' : stream ? makePageToken(version) : tokenFor(cursor) };
  }

  return {
    async listHistory(request, call) {
      const { id } = signedIn(call);
      if (request.playerId && request.playerId.toLowerCase() !== id) asAnalyst(call);
      const playerId = request.playerId ? playerIdIn(request) : id;
      checkDrill(request.drill);
      const from = parsePageToken(request.pageToken);
      const [member] = await named(context, [{ playerId }]);
      if (!member) throw noSuchMember();
      await catchUpWith(context, playerId);

      const { entries, next } = await readHistory(context, playerId, request.drill, from, pageSizeOf(request));
      const answers = entries.flatMap(({ kind }) => (kind?.$case === 'answer' ? kind.value : []));
      for (const answer of answers) answer.username = member.username;
      await markStruck(db, answers);
      return { entries, nextPageToken: next ? makePageToken(next) : '' };
    },

    async exportAnswers(request, call) {
      asAnalyst(call);
      const filter = await filterIn(context, request.filter ?? AnswerFilter.create());
      if (!filter.playerId) await allFilled(context);
      else if (!request.pageToken) await catchUpWith(context, filter.playerId);
      let [answers, token, reads] = [[] as RecordedAnswer[], request.pageToken, 0];
      do {
        const { events, next } = await readPage(filter, token);
        answers = events
          .flatMap((event) => recordedAnswer(decodeEvent(event)) ?? [])
          .filter((answer) => matches(filter, answer));
        token = next;
      } while (token && answers.length === 0 && ++reads < MOST_READS);
      await markStruck(db, answers);
      return { answers: await named(context, answers), nextPageToken: token };
    },
  };
}
