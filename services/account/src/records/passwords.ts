import type { Db } from '@chessdrills/runtime';
import type { PasswordProof } from '../domain/events';
import type { AccountRow } from '../schema';
import { changeAccount } from './accounts';
import { revokeKeys } from './keys';
import { withdrawLinks } from './links';
import { addPendingEvent } from './pending-events';
import { endSessions } from './sessions';

interface NewPassword {
  passwordHash: string;
  by: PasswordProof;
  keptSession?: string;
}

/** Ends whatever the old password, or a link, could still let someone do. The account must be locked. */
export async function replacePassword(
  tx: Db,
  id: string,
  { passwordHash, by, keptSession }: NewPassword,
  now: number,
): Promise<AccountRow> {
  await endSessions(tx, id, { allBut: keptSession });
  await withdrawLinks(tx, id, 'reset-password');
  // A reset means that the account may have been in other hands. A routine change leaves scripts running.
  const count = by === 'password' ? 0 : await revokeKeys(tx, id);
  if (count > 0) await addPendingEvent(tx, id, { type: 'KeysRevoked', data: { count } }, now);
  return changeAccount(tx, id, { passwordHash }, { type: 'PasswordChanged', data: { by } }, now);
}
