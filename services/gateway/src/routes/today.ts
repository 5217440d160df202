import { questionCodec } from '@chessdrills/contracts/codecs';
import { TodayPlan } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { SLOW_ASK } from '../ask-deadline';
import type { Handlers } from './handler';

export const todayHandlers = {
  'GET /today': async ({ clients, caller, query }) => {
    const plan = present((await clients.today.getTodayPlan(query, caller)).plan);
    return TodayPlan.parse({ ...plan, weakSpot: plan.weakSpot ?? null });
  },

  'POST /today/questions': async ({ clients, caller, body }) => {
    const { question } = await clients.today.askTodayQuestion(body, { ...caller, ...SLOW_ASK });
    return questionCodec.decode(present(question));
  },
} satisfies Handlers;
