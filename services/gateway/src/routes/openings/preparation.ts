import { GameExit, OpeningJudgement, RepertoireExits } from '@chessdrills/contracts/http';
import type { Handlers } from '../handler';
import { repertoireBody } from './bodies';

/** Drill waits up to 30 seconds for the engine, and must have time to say so. */
export const WITH_ENGINE = { deadlineMillis: 32_000 };

export const preparationHandlers = {
  'GET /openings/exits': async ({ clients, caller }) =>
    RepertoireExits.parse(await clients.repertoires.listExits({}, caller)),

  'GET /openings/exits/:id': async ({ clients, caller, params }) =>
    GameExit.parse(await clients.repertoires.getGameExit({ gameId: params.id }, caller)),

  'GET /openings/suggestions': ({ clients, caller, query }) =>
    clients.repertoires.suggestMoves(query, { ...caller, ...WITH_ENGINE }),

  'GET /openings/judgement': async ({ clients, caller, query }) =>
    OpeningJudgement.parse(await clients.repertoires.judgeOpeningMove(query, { ...caller, ...WITH_ENGINE })),

  'POST /openings/repertoires/:id/answers': async ({ clients, caller, params, body }) => {
    const added = await clients.repertoires.addAnswer(
      { ...body, repertoireId: params.id },
      { ...caller, ...WITH_ENGINE },
    );
    return repertoireBody(added.repertoire);
  },
} satisfies Handlers;
