import type { AnalyseRequest, Topics } from '@chessdrills/contracts/analysis';
import type { AnalysePositionsResponse, AnalysisServiceImplementation } from '@chessdrills/contracts/api';
import { Refusal, type Clients } from '@chessdrills/runtime';
import type { Allowances } from '../../keys/allowances';
import type { Keyed } from '../key-guard';

/** A move takes the engine a quarter of a second, but others may be ahead of it, on a busy machine. */
const JUDGE_MILLIS = 30_000;
/** Likewise for a game, which takes a few seconds, and the longest half a minute. */
const REVIEW_MILLIS = 180_000;

function asFault(error: unknown): AnalysePositionsResponse['outcome'] {
  if (!(error instanceof Refusal) || error.status !== 'INVALID_ARGUMENT') throw error;
  return { $case: 'fault', value: { reason: error.reason, message: error.message } };
}

export function analysisApi(clients: Clients, allowances: Allowances): AnalysisServiceImplementation<Keyed> {
  function analyse(request: Partial<AnalyseRequest>, topics: Partial<Topics> | undefined, call: Keyed) {
    return clients.chess.analyse({ ...request, topics }, call.asOwner());
  }

  return {
    async explainControl(request, call) {
      const { fen, control } = await analyse(request, { control: true }, call);
      return { fen, squares: control };
    },

    findHangingPieces: (request, call) => analyse(request, { hanging: true }, call),

    async listLegalMoves(request, call) {
      const { fen, moves } = await analyse(request, { moves: true }, call);
      return { fen, ...moves };
    },

    getBoards: (request, call) => analyse(request, { boards: true }, call),

    getPiece: (request, call) => clients.chess.queryPiece(request, call.asOwner()),

    async listAttackers(request, call) {
      return { pieces: (await clients.chess.querySquare(request, call.asOwner())).attackers };
    },

    async listMovers(request, call) {
      return { pieces: (await clients.chess.querySquare(request, call.asOwner())).movers };
    },

    judgeMove: (request, call) =>
      clients.engine.judgeMove(request, { ...call.asOwner(), deadlineMillis: JUDGE_MILLIS }),

    reviewGame: (request, call) =>
      clients.engine.reviewGame(request, { ...call.asOwner(), deadlineMillis: REVIEW_MILLIS }),

    async *analysePositions(requests, call) {
      for await (const { tag, topics, ...request } of requests) {
        await allowances.awaitPosition(call.keyId);
        const outcome = await analyse(request, topics, call).then(
          (value) => ({ $case: 'findings', value }) as const,
          asFault,
        );
        yield { tag, outcome };
      }
    },
  };
}
