import { present } from '@chessdrills/contracts/present';
import type { ListEvent, ReplayServiceImplementation } from '@chessdrills/contracts/ranking';
import { asAnalyst, type Called, type ServiceContext } from '@chessdrills/runtime';
import { ruleEvents, statusEvents, streamEvent } from '../replay/list-events';
import { pacedLogs } from '../replay/pacing';
import type { Roster } from '../replay/roster';
import type { RulesLog } from '../rules-log';
import { recordEvents } from '../views/record-events';
import { placeIn, tokenFor } from './export-token';
import { named } from './named';
import { momentIn } from './replay-parameters';

const PEOPLE_A_PAGE = 500;

/** Some events, and the part of the export that comes next, with the place in it. */
type Batch = Promise<{ events: ListEvent[]; next?: [part: string, after: string] }>;

export function exportEventsRpc(
  context: ServiceContext,
  roster: Roster,
  rulesLog: RulesLog,
): Pick<ReplayServiceImplementation<Called>, 'exportEvents'> {
  async function rules(moment: number): Batch {
    const times = (await rulesLog.changes()).map(({ metadata }) => metadata.time);
    return { events: ruleEvents(await rulesLog.history(), times, moment), next: ['people', ''] };
  }

  async function people(moment: number, after: string, signal: AbortSignal): Batch {
    await roster.catchUp(pacedLogs(context, signal));
    const later = [...roster.people.keys()].filter((id) => id > after);
    const ids = later.sort().slice(0, PEOPLE_A_PAGE);
    const events = ids.flatMap((id) => statusEvents(roster, id, moment));
    const last = ids[PEOPLE_A_PAGE - 1];
    return { events: await named(context, events), next: last ? ['people', last] : ['streams', ''] };
  }

  async function streams(moment: number, cursor: string): Batch {
    const page = await context.clients.log('drill').readEvents({ log: 'drill', abridgement: 'scores', cursor });
    const events = recordEvents(page.events).flatMap((change) => (change.time <= moment && streamEvent(change)) || []);
    return { events: await named(context, events), next: page.more ? ['streams', page.cursor] : undefined };
  }

  const parts = new Map(Object.entries({ rules, people, streams }));

  return {
    async exportEvents(request, call) {
      asAnalyst(call);
      const place = request.pageToken
        ? placeIn(request.pageToken, /^(people|streams) \d+ /)
        : `rules ${momentIn(request, context.clock())}`;
      const [part = '', moment, after = ''] = place.split(' ');
      const read = present(parts.get(part));
      const { events, next } = await read(Number(moment), after, call.signal);
      return { events, nextPageToken: next ? tokenFor(`${next[0]} ${moment} ${next[1]}`) : '' };
    },
  };
}
