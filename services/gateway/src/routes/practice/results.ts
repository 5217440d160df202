import type * as proto from '@chessdrills/contracts/drill';
import type { Answer, PracticeResult } from '@chessdrills/contracts/http';
import { FOCUS } from '@chessdrills/contracts/spellings';
import { answerMessage } from '../drill-bodies';
import type { Call } from '../handler';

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

export function uploadResults({ clients, caller, body }: Call<'POST /progress/results'>) {
  const call = { ...caller, deadlineMillis: DEADLINE_MILLIS };
  return clients.uploads.uploadResults({ results: body.results.map(resultMessage) }, call);
}
