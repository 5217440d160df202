import { changesBetween, same } from './changes';
import type { MemberEvent } from './events';
import { isRunning, type Facts } from './facts';
import { evolve, type Member } from './member';
import { lasts, membershipOf, sourcesOf } from './membership';
import { DAY } from './plans';

export type Order =
  | { type: 'JoinFree' }
  /** Null withdraws an end that was announced. */
  | { type: 'SetFreeEnd'; until: number | null }
  | { type: 'Grant'; until: number | null }
  | { type: 'Extend'; days: number }
  | { type: 'Revoke' }
  /** `revoked` is what Stripe has been told of revocations, which a restore may have lost here. */
  | { type: 'RecordFacts'; facts: Facts; revoked?: string[] }
  /** Notes what time alone has changed. */
  | { type: 'Review' }
  | { type: 'Erase' };

export type Command = Order & { now: number };
export type Reason = 'MEMBER_NOT_FOUND' | 'NO_MEMBERSHIP' | 'NO_END';
type Decision = MemberEvent[] | { refused: Reason };

function extend(member: Member, days: number, now: number): Decision {
  const membership = membershipOf(member, now);
  if (!membership) return { refused: 'NO_MEMBERSHIP' };
  if (membership.until === null) return { refused: 'NO_END' };
  const since = lasts(member.grant, now) ? member.grant.since : now;
  return [{ type: 'MembershipExtended', data: { since, until: membership.until + days * DAY, days } }];
}

/** Only what is paid by now is revoked, disputed or not. Money that still arrives gives membership, as it must. */
function revoke(member: Member, now: number): Decision {
  const stands = ({ id }: { id: string }) => !member.revoked.includes(id);
  const running = member.subscriptions.filter(isRunning).filter(stands);
  const taken = member.payments.filter(({ status }) => status === 'paid' || status === 'disputed').filter(stands);
  const mayReturn = running.length > 0 || taken.some(({ status }) => status === 'disputed');
  if (!membershipOf(member, now) && !mayReturn) return { refused: 'NO_MEMBERSHIP' };
  return [{ type: 'MembershipRevoked', data: { ids: [...running, ...taken].map(({ id }) => id) } }];
}

function revokeAgain(member: Member, revoked: string[] = []): MemberEvent[] {
  const ids = revoked.filter((id) => !member.revoked.includes(id));
  return ids.length > 0 ? [{ type: 'MembershipRevoked', data: { ids } }] : [];
}

function causes(member: Member, command: Command): Decision {
  const { free, grant } = member;
  const { now } = command;
  switch (command.type) {
    case 'JoinFree':
      if (!lasts(free, now)) return [{ type: 'FreeMembershipStarted', data: { since: now, until: null } }];
      return causes(member, { type: 'SetFreeEnd', until: null, now });
    case 'SetFreeEnd':
      // An end that has been announced is never moved.
      if (!lasts(free, now) || (free.until === null) === (command.until === null)) return [];
      return [{ type: 'FreeMembershipEndSet', data: { since: free.since, until: command.until } }];
    case 'Grant':
      return [
        { type: 'MembershipGranted', data: { since: lasts(grant, now) ? grant.since : now, until: command.until } },
      ];
    case 'Extend':
      return extend(member, command.days, now);
    case 'Revoke':
      return revoke(member, now);
    case 'RecordFacts':
      return [...changesBetween(member, command.facts), ...revokeAgain(member, command.revoked)];
    case 'Review':
      return [];
    case 'Erase':
      return [{ type: 'MemberErased', data: { time: now } }];
  }
}

function consequence(member: Member, now: number): MemberEvent[] {
  const { published } = member;
  const membership = membershipOf(member, now);
  const sources = sourcesOf(member, now);
  const unchanged =
    same(membership, published.membership) &&
    sources.length === published.sources.length &&
    sources.every((source, index) => same(source, published.sources[index]));
  return unchanged ? [] : [{ type: 'MembershipChanged', data: { membership, sources } }];
}

const SOMEONE_ASKS: Order['type'][] = ['JoinFree', 'Grant', 'Extend', 'Revoke'];

export function decide(member: Member, command: Command): Decision {
  if (member.erased) return SOMEONE_ASKS.includes(command.type) ? { refused: 'MEMBER_NOT_FOUND' } : [];
  const events = causes(member, command);
  if ('refused' in events) return events;
  const changed = consequence(events.reduce(evolve, member), command.now);
  // Nothing follows a tombstone.
  return command.type === 'Erase' ? [...changed, ...events] : [...events, ...changed];
}
