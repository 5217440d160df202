import type * as proto from '@chessdrills/contracts/drill';
import { MOST_UPLOADED_RESULTS, PracticeResult } from '@chessdrills/contracts/http';
import { markAgain, RULES_VERSION } from '@chessdrills/drills';
import { asPlayer, invalid, type Called, type ServiceContext } from '@chessdrills/runtime';
import type { UploadedResult } from '../domain/events';
import type { Players } from '../players';
import { knownResults } from './view';

function marked(json: string, now: number): UploadedResult | undefined {
  const { data: result } = PracticeResult.safeParse(JSON.parse(json));
  // A device's clock can be wrong, and an answer in the future would freeze the streak.
  const answered = result && markAgain({ ...result, time: Math.min(result.time, now) });
  return answered && { id: result.id.toLowerCase(), answered, rulesVersion: RULES_VERSION };
}

export function uploadRpc(context: ServiceContext, players: Players): proto.UploadServiceImplementation<Called> {
  return {
    async addResults(request, call) {
      const { id } = asPlayer(call);
      if (request.results.length > MOST_UPLOADED_RESULTS) {
        throw invalid('TOO_MANY_RESULTS', `Send at most ${MOST_UPLOADED_RESULTS} results at a time.`);
      }
      await context.rates.spend('results', id, request.results.length);
      const valid = request.results.flatMap((result) => marked(result, context.clock()) ?? []);
      const distinct = new Map(valid.map((result) => [result.id, result]));
      // The append is at the version that was read, so of two uploads at once the second looks again.
      const { events } = await players.execute(id, async (conditions) => {
        const known = await knownResults(context, id, [...distinct.keys()]);
        const results = [...distinct.values()].filter((result) => !known.has(result.id));
        return { type: 'Upload', results: results.sort((a, b) => a.answered.time - b.answered.time), ...conditions };
      });
      return {
        stored: events.length,
        known: valid.length - events.length,
        refused: request.results.length - valid.length,
      };
    },
  };
}
