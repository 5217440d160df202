// What a script needs to rebuild the lists, as flat events.
import { rulesMessage } from '@chessdrills/contracts/list-rules';
import { ListEvent } from '@chessdrills/contracts/ranking';
import { LISTS } from '@chessdrills/drills';
import type { TermsAt } from '../rules-log';
import type { Change } from './logs';
import type { Roster } from './roster';

const NOTHING = ListEvent.create();
const event = (kind: string, time: number, rest?: Partial<ListEvent>): ListEvent => ({
  ...NOTHING,
  ...rest,
  kind,
  time: new Date(time),
});

/** `times` are those at which an operator changed the rules. */
export function ruleEvents(termsAt: TermsAt, times: number[], moment: number): ListEvent[] {
  const rules = [...new Set([0, ...times])]
    .filter((time) => time <= moment)
    .flatMap((time) =>
      LISTS.map((lists) => event('rules', time, { lists, rules: rulesMessage(termsAt(time)[lists]) })),
    );
  const { withholdsSince } = termsAt(moment);
  return withholdsSince === undefined ? rules : [...rules, event('withholding', withholdsSince)];
}

/** A membership's end shows only once it has come, as it would tell the plan. */
export function statusEvents(roster: Roster, playerId: string, moment: number): ListEvent[] {
  const suspensions = roster.suspended.of(playerId).filter(({ time }) => time <= moment);
  return [
    ...roster.memberships(playerId, moment).map(({ time, member }) => event(member ? 'joined' : 'lapsed', time)),
    ...suspensions.map(({ time, value }) => event(value ? 'suspended' : 'restored', time)),
  ].map((status) => ({ ...status, playerId }));
}

/** Undefined for what bears on no table. */
export function streamEvent(change: Change): ListEvent | undefined {
  const { playerId, version, time } = change;
  const own = (kind: string, rest?: Partial<ListEvent>) => event(kind, time, { playerId, version, ...rest });
  switch (change.type) {
    case 'answered': {
      const { lists, table, millis, error, points, timedOut } = change;
      return own(table ? 'guess' : 'answer', { lists, table, millis, error, points, timedOut });
    }
    case 'reset':
      return own('reset', { lists: change.lists, underRule: change.underRule });
    case 'struck':
      return own('strike', { ranges: change.ranges, includesGuesses: change.ranges[0]?.includesGuesses });
    case 'strikeUndone':
      return own('strikeUndone', { strikeVersion: change.strikeVersion });
    case 'listingChanged':
      return own(change.unlisted ? 'unlisted' : 'listed');
    case 'flagDismissed':
      return own('flagDismissed');
    case 'practised':
    case 'played':
    case 'erased':
      return undefined;
  }
}
