import * as proto from '@chessdrills/contracts/account';
import { ORIENTATION, ROLE, THEME } from '@chessdrills/contracts/spellings';
import { DEFAULT_PREFERENCES, LEVELS, TODAY_MINUTES, type Preferences } from '@chessdrills/drills';
import type { Config } from '@chessdrills/runtime';
import { isPublished, type AccountEvent, type PublishedEvent } from '../domain/events';
import { rolesInForce } from '../domain/roles';
import type { AccountRow, SessionRow } from '../schema';

export function memberMessage(account: AccountRow): proto.Member {
  const { id, username, roles, suspended, simulated, createdAt: createTime } = account;
  const email = account.email ? { address: account.email, confirmed: account.emailConfirmed } : undefined;
  return { id, username, roles: roles.map(ROLE.value), suspended, simulated, email, createTime };
}

export function accountMessage(account: AccountRow, { SMTP_URL }: Config): proto.Account {
  const { createTime, ...member } = memberMessage(account);
  return {
    ...member,
    roles: rolesInForce(account).map(ROLE.value),
    preferences: preferencesMessage(account.preferences),
    canSendMail: SMTP_URL !== undefined,
  };
}

export function sessionMessage({ id, device, createdAt, lastUsedAt }: SessionRow): proto.Session {
  return { id, device, createTime: createdAt, lastUseTime: lastUsedAt };
}

export function preferencesMessage(changed: Partial<Preferences>): proto.Preferences {
  const { theme, orientation, lessonsSeen, ...rest } = { ...DEFAULT_PREFERENCES, ...changed };
  return {
    ...rest,
    theme: THEME.value(theme),
    orientation: ORIENTATION.value(orientation),
    lessonsSeen: { ids: lessonsSeen },
  };
}

export function preferencesChange({
  theme,
  orientation,
  lessonsSeen,
  ...rest
}: proto.Preferences): Partial<Preferences> {
  return {
    ...rest,
    theme: THEME.find(theme),
    orientation: ORIENTATION.find(orientation),
    level: LEVELS.find((level) => level === rest.level),
    todayMinutes: TODAY_MINUTES.find((minutes) => minutes === rest.todayMinutes),
    lessonsSeen: lessonsSeen?.ids,
  };
}

function publishedAs({ type, data }: PublishedEvent): proto.AccountEvent['event'] {
  switch (type) {
    case 'AccountCreated':
      return { $case: 'accountCreated', value: { roles: data.roles.map(ROLE.value), simulated: data.simulated } };
    case 'SuspensionChanged':
      return { $case: 'suspensionChanged', value: data };
    case 'AccountErased':
      return { $case: 'accountErased', value: {} };
  }
}

export function publish(event: AccountEvent): Uint8Array | undefined {
  return isPublished(event) ? proto.AccountEvent.encode({ event: publishedAs(event) }).finish() : undefined;
}
