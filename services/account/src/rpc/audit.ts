import type { AuditEntry, AuditServiceImplementation } from '@chessdrills/contracts/account';
import {
  asOperator,
  invalid,
  cutPage,
  pageSizeOf,
  parsePageToken,
  playerIdIn,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { and, desc, eq, inArray, lt, sql } from 'drizzle-orm';
import { addAuditEntry } from '../records/audit';
import { auditEntries } from '../schema';

const REASON_LENGTH = 500;

function entryMessage({ id, time, confirmed, ...row }: typeof auditEntries.$inferSelect): AuditEntry {
  const action = { kind: row.kind, summary: row.summary, playerId: row.playerId ?? '', reason: row.reason };
  return { id, time, confirmed, action, operatorId: row.operatorId ?? '', requestId: row.requestId ?? '' };
}

export function auditRpc({ db, clock }: ServiceContext): AuditServiceImplementation<Called> {
  return {
    async openAuditEntry({ action }, call) {
      const operatorId = asOperator(call).id;
      if (!action?.kind) throw invalid('INVALID_ACTION', 'Name the action.');
      const reason = action.reason.trim();
      if (reason.length > REASON_LENGTH || reason.includes('\0')) {
        throw invalid('INVALID_REASON', `A reason is text of at most ${REASON_LENGTH} characters.`);
      }
      const playerId = action.playerId && playerIdIn(action);
      return { id: await addAuditEntry(db, { ...action, playerId, reason, operatorId, confirmed: false }, clock()) };
    },

    async closeAuditEntry({ id, done }, call) {
      const { operatorId, confirmed } = auditEntries;
      const ownAndOpen = and(eq(auditEntries.id, id), eq(operatorId, asOperator(call).id), eq(confirmed, false));
      await (done ? db.update(auditEntries).set({ confirmed: true }) : db.delete(auditEntries)).where(ownAndOpen);
      return {};
    },

    async listAuditEntries(request, call) {
      asOperator(call);
      const { area, requestIds } = request;
      const [before, size] = [parsePageToken(request.pageToken), pageSizeOf(request)];
      const rows = await db
        .select()
        .from(auditEntries)
        .where(
          and(
            before ? lt(auditEntries.id, before) : undefined,
            request.playerId ? eq(auditEntries.playerId, playerIdIn(request)) : undefined,
            area ? sql`split_part(${auditEntries.kind}, '.', 1) = ${area}` : undefined,
            requestIds.length > 0 ? inArray(auditEntries.requestId, requestIds) : undefined,
          ),
        )
        .orderBy(desc(auditEntries.id))
        .limit(size + 1);
      const page = cutPage(rows, size, ({ id }) => id);
      return { entries: page.rows.map(entryMessage), nextPageToken: page.nextPageToken };
    },
  };
}
