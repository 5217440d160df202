import * as z from 'zod';
import { Credentials, Link } from './accounts';
import { Text } from './common';

const NewPassword = Credentials.shape.password;
const CurrentPassword = NewPassword.describe('The current password');

export const PasswordProof = z.object({ password: CurrentPassword });

export const PasswordChange = z.object({ currentPassword: CurrentPassword, newPassword: NewPassword });

export const EmailChange = PasswordProof.extend({ email: Text(254).min(1).nullable().describe('Null removes it') });

export const OpenSession = z
  .object({
    id: z.string(),
    device: z.string().describe('As in "Firefox on Windows"'),
    createdAt: z.iso.datetime(),
    lastUsedAt: z.iso.datetime().describe('To within about two minutes'),
  })
  .meta({ id: 'OpenSession' });
export type OpenSession = z.infer<typeof OpenSession>;

export const OpenSessions = z.array(OpenSession).describe('The 100 last used');

export const OwnSessions = z.object({ sessions: OpenSessions, currentId: z.string().describe('The one that asks') });

export const SessionParams = z.object({ sessionId: z.uuid() });

export const ResetOptions = z.object({ byMail: z.boolean().describe('Otherwise only an operator can issue a link') });

export const ResetMailRequest = z.object({ nameOrEmail: Text(256) });

export const ResetLinkOwner = z.object({ username: z.string() });

export const PasswordReset = Link.extend({ password: NewPassword });
