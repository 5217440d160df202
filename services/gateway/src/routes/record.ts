import { LIST_CHOICE } from '@chessdrills/contracts/spellings';
import { recordBody } from './drill-bodies';
import type { Handlers } from './handler';

export const recordHandlers = {
  'GET /record': async ({ clients, caller }) => recordBody(await clients.drill.getRecord({}, caller)),

  'PUT /record/default-lists': async ({ clients, caller, body }) => {
    const lists = LIST_CHOICE.value(body.lists);
    return recordBody(await clients.drill.setDefaultLists({ lists }, caller));
  },

  'POST /record/reset': async ({ clients, caller, body }) => {
    const lists = LIST_CHOICE.value(body.lists);
    return recordBody(await clients.drill.resetRecord({ lists }, caller));
  },
} satisfies Handlers;
