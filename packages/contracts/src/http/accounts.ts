import { TodayMinutes } from '@chessdrills/drills/today/schemas';
import * as z from 'zod';

export const Credentials = z.object({
  username: z.string().max(256).describe('2 to 30 characters; case is ignored when names are compared'),
  password: z.string().max(1024).describe('8 to 256 characters'),
});
export type Credentials = z.infer<typeof Credentials>;

export const NewAccount = Credentials.extend({
  email: z
    .string()
    .max(1024)
    .optional()
    .describe('A recovery address, which is mailed a link to confirm it. Refused if the site sends no mail'),
});
export type NewAccount = z.infer<typeof NewAccount>;

export const Link = z.object({ token: z.string().max(256).describe('What follows the # in a one-time link') });
export type Link = z.infer<typeof Link>;

export const FirstOperator = Credentials.extend(Link.shape);

export const Preferences = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  orientation: z.enum(['white', 'black', 'turn']).describe('Whose side is at the bottom; `turn` is the side to move'),
  hideClock: z.boolean(),
  autoAdvance: z.boolean().describe('Go on by itself after a perfect practice answer'),
  level: z.literal([1, 2, 3, 4]).describe('The practice level last chosen'),
  lessonsSeen: z
    .array(z.string().regex(/^[\w-]{1,32}$/))
    .max(64)
    .describe('Lessons finished or skipped'),
  rankedRulesSeen: z.boolean().describe('The member has been told what a ranked question can cost'),
  todayMinutes: TodayMinutes.describe('How long Today lasts'),
  sounds: z.boolean(),
  publicPage: z.boolean().describe('Anyone may see a page of the member’s places in the rankings'),
  weeklyMail: z
    .boolean()
    .describe('Mail a summary of each week, if the server sends mail and the address is confirmed'),
});
export type Preferences = z.infer<typeof Preferences>;

export const PreferencesChange = Preferences.partial();
export type PreferencesChange = z.infer<typeof PreferencesChange>;

export const Role = z.enum(['player', 'analyst', 'operator']);

export const Email = z
  .object({ address: z.string(), confirmed: z.boolean().describe('Only a confirmed address can reset a password') })
  .meta({ id: 'Email' });

export const Account = z
  .object({
    id: z.string(),
    username: z.string(),
    roles: z.array(Role).describe('Empty while suspended'),
    suspended: z.boolean().describe('The person can see to their account and money, and do nothing else'),
    email: Email.nullable(),
    canSendMail: z.boolean().describe('Whether this server sends mail'),
    simulated: z.boolean().describe('A player made up for the demo'),
    preferences: Preferences,
  })
  .meta({ id: 'Account' });
export type Account = z.infer<typeof Account>;

export const Session = z.object({ account: Account.nullable().describe('Null when nobody is signed in') });
export type Session = z.infer<typeof Session>;
