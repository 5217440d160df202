import { readMove, whyImpossible } from '@chessdrills/chess';
import type { EngineServiceImplementation, JudgeMoveRequest } from '@chessdrills/contracts/analysis';
import { reviewCodec, scoreCodec } from '@chessdrills/contracts/codecs';
import { annotatedPgn, judgeMove, reviewGame, showReview } from '@chessdrills/drills';
import { EngineFailure, UnsearchableError } from '@chessdrills/engine';
import { asPlayer, invalid, Refusal, withTimeout, type Called, type ServiceContext } from '@chessdrills/runtime';
import { INITIAL_FEN } from 'chessops/fen';
import { once } from 'node:events';
import { formatCount } from '../domain/limits';
import type { EngineFor } from '../engine/shared-engine';
import { WaitingLine } from '../engine/waiting-line';
import { gameToReview } from './game-to-review';
import { validPosition } from './valid-position';

const MOST_NODES = 250_000;
/** A little under the callers' deadlines, so that they are told that it was the engine. */
const PATIENCE_MILLIS = { search: 9_000, judgement: 28_000, review: 175_000 };

/** Gives the engine's work a time limit, and turns its failures into refusals. */
async function awaitEngine<T>(
  millis: number,
  hangUp: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const tooLate = () => Promise.reject(new EngineFailure(`The engine gave no answer within ${millis} ms`));
  try {
    return await withTimeout(millis, hangUp, (signal) =>
      Promise.race([work(signal), once(signal, 'abort').then(tooLate)]),
    );
  } catch (error) {
    if (error instanceof UnsearchableError) throw invalid('UNSEARCHABLE', error.message);
    if (!(error instanceof EngineFailure)) throw error;
    const message = 'The chess engine is not answering. Try again in a moment.';
    throw new Refusal('UNAVAILABLE', 'ENGINE_DOWN', message, { cause: error });
  }
}

/** Before the wait for the engine, so that a mistake in a request is told at once and uses up nothing. */
function requireJudgeable({ fen, move }: JudgeMoveRequest): void {
  const position = validPosition(fen);
  const fault = whyImpossible(fen);
  if (fault) throw invalid('IMPOSSIBLE_POSITION', `No game could reach that position: ${fault}.`);
  const played = readMove(position, move);
  if ('error' in played) throw invalid('INVALID_MOVE', played.error);
}

/** Each line has one search with the engine at a time, as checking and players' reviews have. So none starves another. */
export function engineRpc(
  { rates }: Pick<ServiceContext, 'rates'>,
  engineFor: EngineFor,
): EngineServiceImplementation<Called> {
  const searches = new WaitingLine({ inAll: 48, each: 16 });
  const judgements = new WaitingLine({ inAll: 16, each: 4 });
  const reviews = new WaitingLine({ inAll: 8, each: 2 });

  return {
    async search(search, call) {
      const { id } = asPlayer(call);
      if (search.nodes < 1 || search.nodes > MOST_NODES) {
        throw invalid('INVALID_NODES', `Search 1 to ${formatCount(MOST_NODES)} nodes.`);
      }
      await rates.spend('searches', id);
      const { engine, lines } = await awaitEngine(PATIENCE_MILLIS.search, call.signal, (signal) =>
        searches.run(id, signal, () => engineFor('question', signal).search(search)),
      );
      return { engine, lines: lines.map(({ score, moves }) => ({ score: scoreCodec.encode(score), moves })) };
    },

    async judgeMove(request, call) {
      const { id } = asPlayer(call);
      const [fen, move] = [request.fen || INITIAL_FEN, request.move];
      requireJudgeable({ fen, move });
      await rates.spend('judgements', id);
      const { before, after, ...judged } = await awaitEngine(PATIENCE_MILLIS.judgement, call.signal, (signal) =>
        judgements.run(id, signal, () => judgeMove(engineFor('judge', signal), fen, move)),
      );
      return { judgement: { ...judged, before: scoreCodec.encode(before), after: scoreCodec.encode(after) } };
    },

    async reviewGame(request, call) {
      const { id } = asPlayer(call);
      const game = await gameToReview(request);
      await rates.spend('reviews', id);
      const review = await awaitEngine(PATIENCE_MILLIS.review, call.signal, (signal) =>
        reviews.run(id, signal, () => reviewGame(engineFor('judge', signal), game, { signal })),
      );
      return { review: reviewCodec.encode(showReview(game, review)), annotatedPgn: annotatedPgn(game, review) };
    },
  };
}
