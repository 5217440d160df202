import { ROLE } from '@chessdrills/contracts/spellings';
import { notSignedIn, signToken, TOKEN_LIFETIME_MILLIS, type ServiceContext } from '@chessdrills/runtime';
import { createPublicKey, type KeyObject } from 'node:crypto';
import { rolesInForce } from '../domain/roles';
import { lockAccount } from '../records/accounts';
import { redeemLink } from '../records/links';
import { endSession, openSession, useSession } from '../records/sessions';
import type { AccountRow } from '../schema';
import { byPassword, wrongCredentials } from './credentials';
import type { Handlers } from './handlers';
import { accountMessage } from './messages';

export function sessionsRpc(
  context: ServiceContext,
  signingKey: KeyObject,
): Handlers<'signIn' | 'signOut' | 'exchangeSession' | 'getTokenKey'> {
  const { db, clock, config } = context;

  function byLink(token: string): Promise<AccountRow> {
    return db.transaction((tx) => redeemLink(tx, 'sign-in', token, clock()));
  }

  return {
    async signIn({ proof, address, userAgent }) {
      if (!proof) throw notSignedIn();
      const proven = await (proof.$case === 'credentials'
        ? byPassword(context, proof.value, address)
        : byLink(proof.value));
      return db.transaction(async (tx) => {
        // A password that was replaced while it was being checked must not open a session.
        const account = await lockAccount(tx, proven.id);
        if (account?.passwordHash !== proven.passwordHash) throw wrongCredentials();
        return {
          account: accountMessage(account, config),
          session: await openSession(tx, account.id, userAgent, clock()),
        };
      });
    },

    async signOut({ session }) {
      await endSession(db, session);
      return {};
    },

    async exchangeSession({ session }) {
      const caller = await useSession(db, session, clock());
      if (!caller) throw notSignedIn();
      const roles = rolesInForce(caller);
      const token = await signToken({ id: caller.id, roles }, signingKey);
      return { token, lifetimeMillis: TOKEN_LIFETIME_MILLIS, roles: roles.map(ROLE.value), playerId: caller.id };
    },

    getTokenKey() {
      const publicKey = createPublicKey(signingKey).export({ type: 'spki', format: 'pem' }).toString();
      return Promise.resolve({ publicKey });
    },
  };
}
