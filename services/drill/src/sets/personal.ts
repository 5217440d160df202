import { answersIn, DAILY_DAYS, dayOfSet, sheetQuestion, showingOf, VISITOR_DAYS } from '@chessdrills/drills';
import { DAY_MILLIS, Refusal, type Db, type FilePiece } from '@chessdrills/runtime';
import { and, eq, gt, isNull, lt } from 'drizzle-orm';
import type { DrillContext } from '../context';
import { setAttempts, sets, type StoredSet } from './schema';
import { questionsOf } from './stored';

const MADE = 'sets made ';
const PLAYED = 'sets played ';
export const FIRST_SET_PAGE = MADE;
export const isSetPage = (pageToken: string) => pageToken.startsWith('sets ');

const timeOf = (millis: number | null) => (millis === null ? null : new Date(millis).toISOString());
const headingOf = ({ id, title, due }: StoredSet) => ({ id, title, day: dayOfSet(id), due: timeOf(due) });
const piece = (file: string, line: object, nextPageToken: string) => ({
  file,
  text: `${JSON.stringify(line)}\n`,
  nextPageToken,
});

/** It leaves out the other players' answers, which are their data. */
async function nextMade(db: Db, playerId: string, after: string): Promise<FilePiece | undefined> {
  const [set] = await db
    .select()
    .from(sets)
    .where(and(eq(sets.makerId, playerId), gt(sets.id, after)))
    .orderBy(sets.id)
    .limit(1);
  if (!set) return undefined;
  const questions = await Promise.all((await questionsOf(db, set)).map(sheetQuestion));
  return piece('sets/made.jsonl', { ...headingOf(set), createdAt: timeOf(set.createdAt), questions }, MADE + set.id);
}

/** It names only the questions that were answered. */
async function nextPlayed(db: Db, playerId: string, after: string): Promise<FilePiece | undefined> {
  const [row] = await db
    .select()
    .from(setAttempts)
    .innerJoin(sets, eq(sets.id, setAttempts.setId))
    .where(and(eq(setAttempts.playerId, playerId), gt(setAttempts.setId, after)))
    .orderBy(setAttempts.setId)
    .limit(1);
  if (!row) return undefined;
  const [{ sets: set, set_attempts: attempt }, questions] = [row, await questionsOf(db, row.sets)];
  const answers = answersIn(set.outline, attempt).flatMap(({ given, error, millis, time }, index) => {
    const question = questions[index];
    if (!question) return [];
    const { text } = showingOf(question).given(question, given);
    return { drill: question.drill, fen: question.fen, given, text, error, millis, time: timeOf(time) };
  });
  return piece(
    'sets/answers.jsonl',
    { ...headingOf(set), startedAt: timeOf(attempt.startedAt), answers },
    PLAYED + set.id,
  );
}

/** A line for each set that the player made, then for each that they started. A token names the set before. */
export async function setRecords(db: Db, playerId: string, pageToken: string): Promise<FilePiece | undefined> {
  if (pageToken.startsWith(PLAYED)) return nextPlayed(db, playerId, pageToken.slice(PLAYED.length));
  return (await nextMade(db, playerId, pageToken.slice(MADE.length))) ?? nextPlayed(db, playerId, '');
}

/** A maker's sets go with everyone's attempts at them. A daily challenge's tally names nobody, and stays. */
export async function eraseSets(db: Db, playerId: string): Promise<void> {
  await db.delete(sets).where(eq(sets.makerId, playerId));
  await db.delete(setAttempts).where(eq(setAttempts.playerId, playerId));
}

/** Call it after storing something new of a player's, as their last token outlives their account. */
export async function requireNotErased({ db, players }: DrillContext, playerId: string): Promise<void> {
  if (!(await players.load(playerId)).erased) return;
  await eraseSets(db, playerId);
  throw new Refusal('NOT_FOUND', 'ACCOUNT_DELETED', 'This account has been deleted.');
}

/** A daily challenge goes with its tally and its attempts. Players keep their answers, which are in their streams. */
export async function forgetOldDailies({ db, clock }: Pick<DrillContext, 'db' | 'clock'>): Promise<void> {
  const ago = (days: number) => clock() - days * DAY_MILLIS;
  await db.delete(setAttempts).where(and(isNull(setAttempts.playerId), lt(setAttempts.startedAt, ago(VISITOR_DAYS))));
  await db.delete(sets).where(and(isNull(sets.makerId), lt(sets.createdAt, ago(DAILY_DAYS))));
}
