import type { Variation } from '@chessdrills/contracts/analysis';
import { scoreCodec } from '@chessdrills/contracts/codecs';
import { present } from '@chessdrills/contracts/present';
import { UnsearchableError, type Engine } from '@chessdrills/engine';
import { Refusal, type Clients } from '@chessdrills/runtime';

/** A search takes a tenth of a second, but the engine may have to start, and has a low priority. */
const DEADLINE_MILLIS = 10_000;

const variationOf = ({ score, moves }: Variation) => ({ score: scoreCodec.decode(present(score)), moves });

/** The analysis service's engine, for one call of a player's. */
export function remoteEngine(clients: Clients, token: string, signal: AbortSignal): Engine {
  return {
    async search({ among = [], ...search }) {
      try {
        const call = { token, signal, deadlineMillis: DEADLINE_MILLIS };
        const { engine, lines } = await clients.engine.search({ ...search, among: [...among] }, call);
        const [best, ...others] = lines.map(variationOf);
        return { engine, lines: [present(best), ...others] };
      } catch (error) {
        throw error instanceof Refusal && error.reason === 'UNSEARCHABLE'
          ? new UnsearchableError(error.message)
          : error;
      }
    },
  };
}
