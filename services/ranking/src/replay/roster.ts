import { AccountEvent } from '@chessdrills/contracts/account';
import { BillingEvent, type Plan } from '@chessdrills/contracts/billing';
import type { Event } from '@chessdrills/contracts/log';
import { present } from '@chessdrills/contracts/present';
import type { Logs, StreamPrefix } from './logs';

const LOGS = ['account', 'billing'] as const;
const PAID: Plan[] = ['PLAN_MONTHLY', 'PLAN_YEARLY', 'PLAN_LIFETIME'];

/** Something of each player's that changes over time. */
class Changes<Value> {
  private readonly byPlayer = new Map<string, { time: number; value: Value }[]>();

  add(playerId: string, time: number, value: Value): void {
    this.byPlayer.set(playerId, [...this.of(playerId), { time, value }]);
  }

  of(playerId: string): { time: number; value: Value }[] {
    return this.byPlayer.get(playerId) ?? [];
  }

  at(playerId: string, moment: number): Value | undefined {
    return this.of(playerId).findLast(({ time }) => time <= moment)?.value;
  }
}

/** Who was a member or suspended, at any moment, from the billing and account logs. */
export class Roster {
  /** Everyone who has an account, and when they opened it. */
  readonly people = new Map<string, number>();
  readonly erased = new Set<string>();
  /** When the membership ends: Infinity for never, and undefined for no membership. */
  readonly memberUntil = new Changes<number | undefined>();
  readonly suspended = new Changes<boolean>();
  readonly firstPaid = new Map<string, number>();
  private readonly cursors = { account: '', billing: '' };

  /** One player's part, up to some versions. */
  static async of(logs: Logs, only: Record<(typeof LOGS)[number], StreamPrefix>): Promise<Roster> {
    const roster = new Roster();
    for (const log of LOGS) for await (const { events } of logs.pages(log, only[log])) roster.apply(log, events);
    return roster;
  }

  /** Reads what is new. Runs share a roster, so a page that another has applied meanwhile is passed over. */
  async catchUp(logs: Logs): Promise<this> {
    for (const log of LOGS) {
      for (let isBehind = true; isBehind;) {
        let from = this.cursors[log];
        for await (const { events, cursor } of logs.pages(log, { cursor: from })) {
          if ((isBehind = from !== this.cursors[log])) break;
          this.apply(log, events);
          this.cursors[log] = from = cursor;
        }
      }
    }
    return this;
  }

  eligibility(playerId: string, moment: number): { member: boolean; suspended: boolean } {
    return {
      member: (this.memberUntil.at(playerId, moment) ?? 0) > moment,
      suspended: this.suspended.at(playerId, moment) ?? false,
    };
  }

  /** When a player became a member, or ceased to be one, up to a moment. */
  memberships(playerId: string, moment: number): { time: number; member: boolean }[] {
    const times = this.memberUntil.of(playerId).flatMap(({ time, value = time }) => [time, Math.max(time, value)]);
    const turns: { time: number; member: boolean }[] = [];
    for (const time of times.filter((each) => each <= moment).sort((a, b) => a - b)) {
      const { member } = this.eligibility(playerId, time);
      if (member !== (turns.at(-1)?.member ?? false)) turns.push({ time, member });
    }
    return turns;
  }

  private apply(log: (typeof LOGS)[number], events: Event[]): void {
    for (const { stream, time, payload } of events) {
      if (log === 'account') this.noteAccount(stream, present(time).getTime(), AccountEvent.decode(payload));
      else this.noteBilling(stream, present(time).getTime(), BillingEvent.decode(payload));
    }
  }

  private noteAccount(playerId: string, time: number, { event }: AccountEvent): void {
    if (!this.people.has(playerId)) this.people.set(playerId, time);
    if (event?.$case === 'suspensionChanged') this.suspended.add(playerId, time, event.value.suspended);
    if (event?.$case === 'accountErased') {
      this.suspended.add(playerId, time, false);
      this.people.delete(playerId);
      this.erased.add(playerId);
    }
  }

  private noteBilling(playerId: string, time: number, { event }: BillingEvent): void {
    if (event?.$case !== 'membershipChanged') return;
    const { membership, sources } = event.value;
    this.memberUntil.add(playerId, time, membership && (membership.endTime?.getTime() ?? Infinity));
    const isPaid = [membership, ...sources].some((source) => source && PAID.includes(source.plan));
    if (isPaid && !this.firstPaid.has(playerId)) this.firstPaid.set(playerId, time);
  }
}
