import * as z from 'zod';
import { Credentials } from './accounts';
import { PracticeResult } from './practice-results';
import { ListStanding } from './rankings';

export const AppRegistration = Credentials.extend({
  copy: z.uuid().optional().describe('A random id of the copy. Its new key then replaces the one that it had'),
});

export const AppKey = z.object({ key: z.string().describe('It reads the summary, and with the password signs in') });

export const AppSummary = z.object({
  id: z.string().describe("The account's"),
  username: z.string(),
  member: z.boolean(),
  answers: z.int().describe('On the account, in all drills'),
  lists: z.object({ normal: ListStanding, blitz: ListStanding }),
  retired: z.array(z.string()).optional().describe('The FENs that no drill asks. Absent while they cannot be read'),
});
export type AppSummary = z.infer<typeof AppSummary>;

export const AppSignIn = z.object({ password: z.string().max(1024) });

export const UploadPass = z.object({ pass: z.string(), lifetimeMillis: z.int() });

export const MOST_UPLOADED_RESULTS = 100;
export const ResultsUpload = z.object({ results: z.array(PracticeResult).max(MOST_UPLOADED_RESULTS) });

export const ResultsUploaded = z.object({
  stored: z.int(),
  known: z.int().describe('They were on the account already'),
  refused: z.int().describe('No drill could have asked them'),
});
export type ResultsUploaded = z.infer<typeof ResultsUploaded>;

export const PaceQuery = z.object({
  meanSeconds: z.coerce.number().min(0).max(3_600),
  meanError: z.coerce.number().min(0).max(100),
});

export const Pace = z.object({
  rank: z.int().describe('On the normal list, whatever its thresholds'),
  total: z.int().describe('How many would then be listed'),
});
