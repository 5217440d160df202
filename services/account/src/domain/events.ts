import type { Scope } from './keys';
import type { Role } from './roles';

type Nothing = Record<string, never>;

export type PasswordProof = 'password' | 'mailed-link' | 'issued-link';

export type PublishedEvent =
  | { type: 'AccountCreated'; data: { roles: Role[]; simulated: boolean } }
  | { type: 'SuspensionChanged'; data: { suspended: boolean } }
  | { type: 'AccountErased'; data: Nothing };

export type AccountEvent =
  | PublishedEvent
  | { type: 'RolesChanged'; data: { roles: Role[] } }
  | { type: 'Renamed'; data: Nothing }
  | { type: 'PasswordChanged'; data: { by: PasswordProof } }
  | { type: 'ResetLinkIssued'; data: { by: 'operator' | 'server' } }
  | { type: 'SessionsEnded'; data: { count: number } }
  | { type: 'KeyCreated'; data: { scopes: Scope[] } }
  | { type: 'KeysRevoked'; data: { count: number; by?: 'failed-sign-ins' } }
  | { type: 'EmailChanged'; data: { removed: boolean } }
  | { type: 'EmailConfirmed'; data: Nothing };

export function isPublished(event: AccountEvent): event is PublishedEvent {
  return event.type === 'AccountCreated' || event.type === 'SuspensionChanged' || event.type === 'AccountErased';
}

const PASSWORD_CHANGES = {
  password: 'Changed the password',
  'mailed-link': 'Reset the password by a mailed link',
  'issued-link': 'Reset the password by a link from an operator',
};

export function describe({ type, data }: AccountEvent): string {
  switch (type) {
    case 'AccountCreated':
      return data.roles.includes('operator') ? 'Signed up as the first operator' : 'Signed up';
    case 'SuspensionChanged':
      return data.suspended ? 'Was suspended' : 'Was restored after a suspension';
    case 'AccountErased':
      return 'Deleted the account';
    case 'RolesChanged':
      return `Roles were set to ${data.roles.join(', ')}`;
    case 'Renamed':
      return 'Was renamed';
    case 'PasswordChanged':
      return PASSWORD_CHANGES[data.by];
    case 'ResetLinkIssued':
      return data.by === 'server'
        ? 'A password-reset link was issued on the server'
        : 'Was issued a password-reset link';
    case 'SessionsEnded':
      return data.count === 1 ? 'A session was ended' : `${data.count} sessions were ended`;
    case 'KeyCreated':
      if (data.scopes.includes('app')) return 'Made a key for a practice app';
      return `Made an API key for ${data.scopes.join(', ')}`;
    case 'KeysRevoked':
      if (data.by) return 'A practice app’s key was revoked, after three wrong passwords';
      return data.count === 1 ? 'An API key was revoked' : `${data.count} API keys were revoked`;
    case 'EmailChanged':
      return data.removed ? 'Removed the e-mail address' : 'Gave a new e-mail address';
    case 'EmailConfirmed':
      return 'Confirmed the e-mail address';
  }
}
