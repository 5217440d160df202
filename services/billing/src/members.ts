import { Commands, type ServiceContext } from '@chessdrills/runtime';
import { decide, type Command, type Order, type Reason } from './domain/decide';
import type { MemberEvent } from './domain/events';
import { evolve, NEWCOMER, type Member } from './domain/member';
import { publish } from './rpc/messages';
import { ledgerView } from './views/ledger';

/** The players' billing streams. */
export class Members {
  private readonly commands: Commands<Member, Command, MemberEvent, Reason>;

  constructor(private readonly context: ServiceContext) {
    this.commands = new Commands({
      store: context.store(),
      decider: { initial: NEWCOMER, decide, evolve },
      publish,
      refusals: {
        MEMBER_NOT_FOUND: ['NOT_FOUND', 'There is no such member.'],
        NO_MEMBERSHIP: ['FAILED_PRECONDITION', 'This player has no membership.'],
        NO_END: ['FAILED_PRECONDITION', 'This membership has no end, so there is nothing to extend.'],
      },
    });
  }

  load(playerId: string): Promise<Member> {
    return this.commands.load(playerId);
  }

  async execute(playerId: string, order: Order, changeId?: string): Promise<Member> {
    return (await this.commands.execute(playerId, () => ({ ...order, now: this.context.clock() }), changeId)).state;
  }

  /** For an operator, whose next page must show the change. */
  async executeAndShow(playerId: string, order: Order, changeId?: string): Promise<Member> {
    const member = await this.execute(playerId, order, changeId);
    await this.context.catchUp(ledgerView, playerId);
    return member;
  }
}
