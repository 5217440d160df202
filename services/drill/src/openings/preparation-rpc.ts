import type { RepertoireServiceImplementation } from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import {
  exitOfGame,
  exitsOfGames,
  judgeOpeningMove,
  lineForAnswer,
  noSuchRepertoire,
  readLine,
  REPERTOIRE_LIMITS,
  requireUnrefuted,
  suggestMoves,
  type GameOpening,
  type Judge,
} from '@chessdrills/drills';
import { Refutation } from '@chessdrills/drills/judging/schemas';
import { asPlayer, invalid, signedIn, type Called } from '@chessdrills/runtime';
import * as z from 'zod';
import type { DrillContext } from '../context';
import { remoteEngine } from '../remote-engine';
import { catalogue } from './catalogue';
import { colourIn, findRepertoire } from './messages';
import { studiesOf } from './repertoires';
import { addLines } from './save';
import { takingTurns } from './turns';

const JUDGE_MILLIS = 30_000;
const Judged = z.object({
  move: z.string(),
  best: z.string(),
  severity: z.enum(['holds', 'inaccuracy', 'mistake', 'blunder']),
  refutation: Refutation.optional(),
});

type Methods = 'listExits' | 'getGameExit' | 'suggestMoves' | 'judgeOpeningMove' | 'addAnswer';

/** A player's repertoires beside their games, and the engine's help in mending them. */
export function preparationRpc(context: DrillContext): Pick<RepertoireServiceImplementation<Called>, Methods> {
  const { db, clients } = context;

  async function gamesOf(call: Called, gameId?: string): Promise<GameOpening[]> {
    const { games } = await clients.gameOpenings.listGameOpenings({ gameId }, { token: signedIn(call).token });
    return games.map((game) => ({ ...game, side: colourIn(game.side) }));
  }

  function judgeFor(token: string, signal: AbortSignal): Judge {
    return async (fen, move) => {
      const reply = await clients.engine.judgeMove({ fen, move }, { token, signal, deadlineMillis: JUDGE_MILLIS });
      return Judged.parse(present(reply.judgement));
    };
  }

  return {
    async listExits(_request, call) {
      const [games, studies] = [await gamesOf(call), await studiesOf(db, signedIn(call).id)];
      return exitsOfGames(studies, games, catalogue().names, takingTurns(call.signal));
    },

    async getGameExit({ gameId }, call) {
      const [game] = await gamesOf(call, gameId);
      return exitOfGame(await studiesOf(db, signedIn(call).id), present(game), catalogue().names);
    },

    suggestMoves: ({ fen }, call) =>
      suggestMoves(remoteEngine(clients, asPlayer(call).token, call.signal), catalogue().names, fen),

    judgeOpeningMove: (request, call) => judgeOpeningMove(judgeFor(asPlayer(call).token, call.signal), request),

    async addAnswer({ repertoireId, startFen, moves, answer }, call) {
      const { id, token } = asPlayer(call);
      const most = REPERTOIRE_LIMITS.addedPlies;
      if (moves.length > most) throw invalid('TOO_MANY_MOVES', `A line has at most ${most} half-moves.`);
      const study = (await studiesOf(db, id)).find((own) => own.id === repertoireId);
      if (!study) throw noSuchRepertoire();
      const line = lineForAnswer(study.book, readLine({ startFen, moves: [...moves, answer] }));
      await requireUnrefuted(judgeFor(token, call.signal), line);
      await addLines(db, id, repertoireId, [line]);
      return { repertoire: await findRepertoire(context, id, repertoireId) };
    },
  };
}
