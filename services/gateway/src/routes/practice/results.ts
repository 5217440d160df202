import type * as proto from '@chessdrills/contracts/drill';
import { ResultsUpload, ResultsUploaded, type Answer, type PracticeResult } from '@chessdrills/contracts/http';
import { FOCUS } from '@chessdrills/contracts/spellings';
import { answerMessage } from '../drill-bodies';
import { FAILS, type Api, type Backend, type Door } from '../route';

/** Room for a batch of whole boards. */
const BODY_LIMIT = 512 * 1024;
const DEADLINE_MILLIS = 20_000;

const ANSWER_FIELDS = {
  count: 'counts',
  board: 'counts',
  hanging: 'hanging',
  result: 'result',
  opening: 'move',
} satisfies Record<PracticeResult['drill'], keyof Answer>;

function resultMessage({ time, focus, given, ...facts }: PracticeResult): Partial<proto.PracticeResult> {
  const answer = answerMessage({ [ANSWER_FIELDS[facts.drill]]: given });
  return { ...facts, time: new Date(time), focus: focus && FOCUS.value(focus), answer };
}

export function resultRoutes(api: Api, { clients }: Backend, { path, common, caller }: Door): void {
  api.post(
    path,
    {
      bodyLimit: BODY_LIMIT,
      schema: {
        ...common,
        summary: 'Add results from the practice app to your progress. Each counts once, and is never ranked',
        body: ResultsUpload,
        response: { 200: ResultsUploaded, ...FAILS },
      },
    },
    async (request) => {
      const call = { ...(await caller(request)), deadlineMillis: DEADLINE_MILLIS };
      return clients.uploads.uploadResults({ results: request.body.results.map(resultMessage) }, call);
    },
  );
}
