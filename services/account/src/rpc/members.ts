import { present } from '@chessdrills/contracts/present';
import { ROLE } from '@chessdrills/contracts/spellings';
import {
  asAnalyst,
  asOperator,
  lastDays,
  nextPageTokenAt,
  noSuchMember,
  pageSizeOf,
  parsePageToken,
  playerIdIn,
  Refusal,
  type ServiceContext,
} from '@chessdrills/runtime';
import { ROLES } from '../domain/roles';
import { accountById, accountByName, actingOperators, createAccount } from '../records/accounts';
import { searchAccounts, searchNames, signUpsSince } from '../records/search';
import { sessionsOf } from '../records/sessions';
import { accounts } from '../schema';
import { validName } from './credentials';
import type { Handlers } from './handlers';
import { memberMessage, sessionMessage } from './messages';

const MOST_NAMES = 20;

/** What operators and analysts read. */
export function membersRpc({
  db,
  clock,
}: ServiceContext): Handlers<'listMembers' | 'searchNames' | 'createSimulatedAnalyst' | 'getMember' | 'countSignUps'> {
  return {
    async listMembers(request, call) {
      asOperator(call);
      const [offset, size] = [parsePageToken(request.pageToken), pageSizeOf(request)];
      const { rows, total } = await searchAccounts(db, { ...request, role: ROLE.find(request.role) }, offset, size);
      const nextPageToken = nextPageTokenAt(offset + size, total);
      return { members: rows.map(memberMessage), total, nextPageToken };
    },

    async searchNames({ search }, call) {
      asAnalyst(call);
      return searchNames(db, search, MOST_NAMES);
    },

    async createSimulatedAnalyst(request) {
      const username = validName(request.username);
      await db.transaction(async (tx) => {
        if (await accountByName(tx, username)) return;
        if (request.operator && (await actingOperators(tx)).length > 0) {
          throw new Refusal('FAILED_PRECONDITION', 'OPERATOR_EXISTS', 'This site has an operator of its own.');
        }
        const roles = ROLES.filter((role) => request.operator || role !== 'operator');
        await createAccount(tx, { username, passwordHash: null, roles, simulated: true }, clock());
      });
      return {};
    },

    async getMember(request, call) {
      asOperator(call);
      const account = await accountById(db, playerIdIn(request));
      if (!account) throw noSuchMember();
      const sessions = await sessionsOf(db, account.id, clock());
      return { member: memberMessage(account), sessions: sessions.map(sessionMessage) };
    },

    async countSignUps(request, call) {
      asOperator(call);
      const days = lastDays(request.days, clock());
      const counts = await signUpsSince(db, new Date(present(days[0])));
      return {
        signUps: days.map((day) => ({ day, count: counts.get(day) ?? 0 })),
        accounts: await db.$count(accounts),
      };
    },
  };
}
