import { inject } from '@angular/core';
import {
  calendarIn,
  DEFAULT_PREFERENCES,
  DEFAULT_RULES,
  historyBody,
  planToday,
  ratingsBody,
  reportProgress,
  recordBody,
} from '@chessdrills/drills';
import { changeSetting, setting } from '@chessdrills/ui/practice-data/database';
import { DATABASE } from '../storage/database';
import { pageOf, type LocalRoutes } from '../backend/local-route';
import { StoredCards } from '../games/stored-cards';
import { OtherTabs } from '../storage/other-tabs';
import { Results } from './results';

/** Whoever uses the device, in the shape that the pages expect of someone signed in. */
const PLAYER = { id: 'local', username: 'You', suspended: false, simulated: false, email: null, canSendMail: false };

export function playerRoutes(database = inject(DATABASE), results = inject(Results)): LocalRoutes {
  const [otherTabs, cards] = [inject(OtherTabs), inject(StoredCards)];
  const preferences = async () => ({ ...DEFAULT_PREFERENCES, ...(await setting(database, 'preferences')) });

  return {
    'GET /sessions/current': async () => ({
      account: { ...PLAYER, roles: ['player'], preferences: await preferences() },
    }),

    async 'PATCH /preferences'({ body }) {
      await changeSetting(database, 'preferences', (stored) => ({ ...DEFAULT_PREFERENCES, ...stored, ...body }));
      otherTabs.tell('preferences');
      return preferences();
    },

    // Nothing here is ranked, even for a member.
    'GET /membership': () => ({ active: false, plan: null, since: null, until: null }),

    async 'GET /record'() {
      const { state } = await results.history();
      return { defaultLists: 'none', ...recordBody(state, { now: Date.now(), outage: false }, DEFAULT_RULES) };
    },

    'GET /progress': async () => reportProgress((await results.history()).progress, DEFAULT_RULES.normal.penaltyMillis),

    'GET /ratings': async () => ratingsBody((await results.history()).ratings),
    'GET /ratings/history': async () => historyBody((await results.history()).pastRatings),

    async 'GET /progress/today'({ query }) {
      const { progress, underWay } = await results.history();
      const calendar = calendarIn(query?.timeZone ?? 'UTC');
      return planToday(progress, calendar, Date.now(), underWay?.sitting, await cards.due(query?.timeZone));
    },

    async 'GET /progress/answers'({ query }) {
      const { items, nextPageToken } = pageOf((await results.history()).pastAnswers(query?.drill), query);
      return { answers: items, nextPageToken };
    },
  };
}
