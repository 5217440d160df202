import type { TodayServiceImplementation } from '@chessdrills/contracts/drill';
import {
  DrillError,
  nextOfToday,
  openInToday,
  runningQuestion,
  TODAY_MINUTES,
  todayPlan,
  type PlanSources,
} from '@chessdrills/drills';
import { asPlayer, invalid, Refusal, signedIn, type Called, type Caller } from '@chessdrills/runtime';
import { calendarFor } from '../calendar';
import { CARDS_DEADLINE_MILLIS, listCards, ownCards } from '../cards/own-cards';
import type { DrillContext } from '../context';
import type { Player } from '../domain/player';
import { studying } from '../openings/studying';
import { currentProgress } from '../progress/view';
import type { Asking } from '../rpc/asking';

function minutesIn({ minutes }: { minutes?: number }) {
  const known = TODAY_MINUTES.find((each) => each === minutes);
  if (known || minutes === undefined) return known;
  throw invalid('INVALID_MINUTES', 'A session lasts 5, 10 or 15 minutes.');
}

export function todayRpc(context: DrillContext, asking: Asking): TodayServiceImplementation<Called> {
  const { clock, clients, logger, players, inPlay } = context;

  async function planSources(caller: Caller, { version }: Player, timeZone: string): Promise<PlanSources> {
    return {
      now: clock(),
      dayOf: calendarFor(timeZone),
      retired: await inPlay.retired(),
      progress: () => currentProgress(context, caller.id),
      studying: () => studying(context, caller.id, version),
      ownCards: {
        ...ownCards(context, caller),
        list: () => listCards(clients, { token: caller.token, deadlineMillis: CARDS_DEADLINE_MILLIS }),
      },
      passedOver(error) {
        if (error instanceof DrillError || error instanceof Refusal) return;
        logger.error({ err: error }, 'Today passed over a drill that failed');
      },
    };
  }

  return {
    async getTodayPlan({ timeZone }, call) {
      const caller = signedIn(call);
      const player = await players.load(caller.id);
      const plan = await todayPlan(player.today, await planSources(caller, player, timeZone));
      return { plan: { ...plan, weakSpot: plan.weakSpot ?? undefined } };
    },

    async askTodayQuestion({ timeZone, again, ...request }, call) {
      const [caller, wish] = [asPlayer(call), { minutes: minutesIn(request), again }];
      let isHeldUp = false;
      const { state } = await players.execute(caller.id, async (conditions, player) => {
        isHeldUp = runningQuestion(player, conditions) !== undefined;
        if (isHeldUp) return { type: 'Resume', ...conditions };
        const sources = await planSources(caller, player, timeZone);
        return asking.command(player, call, async () => {
          const supply = await asking.sources(player, call, { lists: 'none' });
          return nextOfToday(player, wish, { ...supply, ...sources });
        });
      });
      return asking.reply(state, openInToday(state, isHeldUp), caller);
    },
  };
}
