import { AccountEvent } from '@chessdrills/contracts/account';
import { BillingEvent } from '@chessdrills/contracts/billing';
import { present } from '@chessdrills/contracts/present';
import type { Logs, StreamPrefix } from './logs';

/** Something of each player's that changes over time. */
class Changes<Value> {
  readonly byPlayer = new Map<string, { time: number; value: Value }[]>();

  add(playerId: string, time: Date | undefined, value: Value): void {
    const changes = this.byPlayer.get(playerId) ?? [];
    changes.push({ time: present(time).getTime(), value });
    this.byPlayer.set(playerId, changes);
  }

  at(playerId: string, moment: number): Value | undefined {
    return this.byPlayer
      .get(playerId)
      ?.filter(({ time }) => time <= moment)
      .at(-1)?.value;
  }
}

/** Who was a member or suspended, at any moment, from the billing and account logs. */
export class Roster {
  /** Everyone who has an account. */
  readonly people = new Set<string>();
  readonly erased = new Set<string>();
  /** When the membership ends: Infinity for never, and undefined for no membership. */
  readonly memberUntil = new Changes<number | undefined>();
  readonly suspended = new Changes<boolean>();

  static async read(logs: Logs, only?: Record<'account' | 'billing', StreamPrefix>): Promise<Roster> {
    const roster = new Roster();
    for await (const events of logs.pages('account', only?.account)) {
      for (const { stream, time, payload } of events) {
        const { event } = AccountEvent.decode(payload);
        roster.people.add(stream);
        if (event?.$case === 'suspensionChanged') roster.suspended.add(stream, time, event.value.suspended);
        if (event?.$case === 'accountErased') {
          roster.suspended.add(stream, time, false);
          roster.people.delete(stream);
          roster.erased.add(stream);
        }
      }
    }
    for await (const events of logs.pages('billing', only?.billing)) {
      for (const { stream, time, payload } of events) {
        const { event } = BillingEvent.decode(payload);
        if (event?.$case !== 'membershipChanged') continue;
        const { membership } = event.value;
        roster.memberUntil.add(stream, time, membership && (membership.endTime?.getTime() ?? Infinity));
      }
    }
    return roster;
  }

  eligibility(playerId: string, moment: number): { member: boolean; suspended: boolean } {
    return {
      member: (this.memberUntil.at(playerId, moment) ?? 0) > moment,
      suspended: this.suspended.at(playerId, moment) ?? false,
    };
  }
}
