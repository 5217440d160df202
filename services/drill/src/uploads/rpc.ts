import type * as proto from '@chessdrills/contracts/drill';
import { MOST_UPLOADED_RESULTS, PracticeResult } from '@chessdrills/contracts/http';
import { FOCUS } from '@chessdrills/contracts/spellings';
import { markAgain, RULES_VERSION } from '@chessdrills/drills';
import { asPlayer, invalid, type Called, type ServiceContext } from '@chessdrills/runtime';
import type { UploadedResult } from '../domain/events';
import type { Players } from '../players';
import { plainAnswer } from '../rpc/answer';
import { knownResults } from './view';

function marked({ time, focus, answer, ...facts }: proto.PracticeResult, now: number): UploadedResult | undefined {
  const [given] = Object.values(plainAnswer(answer?.given)) as unknown[];
  // A device's clock can be wrong, and an answer in the future would freeze the streak.
  const plain = { ...facts, given, focus: FOCUS.find(focus), time: Math.min(time?.getTime() ?? now, now) };
  const { data: result } = PracticeResult.safeParse(plain);
  const answered = result && markAgain(result);
  return answered && { id: result.id.toLowerCase(), answered, rulesVersion: RULES_VERSION };
}

export function uploadRpc(context: ServiceContext, players: Players): proto.UploadServiceImplementation<Called> {
  return {
    async uploadResults(request, call) {
      const { id } = asPlayer(call);
      if (request.results.length > MOST_UPLOADED_RESULTS) {
        throw invalid('TOO_MANY_RESULTS', `Send at most ${MOST_UPLOADED_RESULTS} results at a time.`);
      }
      await context.rates.spend('results', id, request.results.length);
      const valid = request.results.flatMap((result) => marked(result, context.clock()) ?? []);
      const distinct = new Map(valid.map((result) => [result.id, result]));
      // The append is at the version that was read, so of two uploads at once the second looks again.
      const { events } = await players.execute(id, async (moment) => {
        const known = await knownResults(context, id, [...distinct.keys()]);
        const results = [...distinct.values()].filter((result) => !known.has(result.id));
        return { type: 'Upload', results: results.sort((a, b) => a.answered.time - b.answered.time), ...moment };
      });
      return {
        stored: events.length,
        known: valid.length - events.length,
        refused: request.results.length - valid.length,
      };
    },
  };
}
