import * as z from 'zod';
import { Credentials, Email, Role } from './accounts';
import { DailyCounts, NextPageToken, PageQuery, Reason, Text } from './common';
import { OpenSessions } from './own-account';

export const Member = z
  .object({
    id: z.string(),
    username: z.string(),
    roles: z.array(Role).describe('Kept through a suspension, though they give no rights then'),
    suspended: z.boolean(),
    simulated: z.boolean().describe('A player made up for the demo'),
    email: Email.nullable(),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'Member' });
export type Member = z.infer<typeof Member>;

export const MembersQuery = PageQuery.extend({
  search: Text(256).optional().describe('Part of a name or an e-mail address, or a whole id'),
  role: Role.optional(),
  suspended: z.enum(['true', 'false']).optional(),
});

export const Members = z.object({
  members: z.array(Member).describe('One whose name is the search first, and then the newest'),
  total: z.int().describe('On all pages'),
  nextPageToken: NextPageToken,
});

export const MemberDetails = Member.extend({ sessions: OpenSessions });

export const SuspensionChange = z.object({ suspended: z.boolean(), reason: Reason });

export const RolesChange = z.object({
  roles: z.array(Role).max(3).describe('`player` is always added'),
  reason: Reason,
});

export const NameChange = z.object({ username: Credentials.shape.username, reason: Reason });

export const ResetLinkRequest = z.object({ reason: Reason });

export const ResetLink = z.object({
  url: z.string().describe('Only a path, where PUBLIC_URL is not set. It cannot be shown again.'),
  expiresAt: z.iso.datetime(),
});
export type ResetLink = z.infer<typeof ResetLink>;

export const MemberSignOut = z.object({
  sessionId: z.uuid().optional().describe('Left out, all'),
  reason: Reason.optional(),
});

export const SignUpStatistics = z.object({
  signUps: DailyCounts,
  accounts: z.int().describe('Of any age. Deleted accounts count in neither figure.'),
});
