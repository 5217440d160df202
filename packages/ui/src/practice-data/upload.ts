import { HttpErrorResponse } from '@angular/common/http';
import { listed } from '@chessdrills/chess';
import type { PracticeResult, Repertoire, RepertoireUpload, ResultsUploaded } from '@chessdrills/contracts/http';
import { toFailure } from '../api/failure';
import { counted } from '../numbers/quantities';
import { isSameOwner, type Claim, type Owner } from './claims';
import { changeSetting, resultsAfter, type PracticeDatabase, type StoredRepertoire } from './database';
import { fingerprintOf } from './repertoire-request';

const BATCH_SIZE = 100;
/** The site will not take this repertoire, but may take the next. */
const REFUSALS = [400, 409, 413];

/** The routes of one account, by the app's pass or the site's session. */
export interface Destination {
  results(results: PracticeResult[]): Promise<ResultsUploaded>;
  repertoire(repertoire: StoredRepertoire, idempotencyKey: string): Promise<Repertoire | RepertoireUpload>;
}

export interface UploadReport extends ResultsUploaded {
  repertoires: number;
  /** A sentence for each repertoire that the site refused, or took only part of. */
  leftBehind: string[];
}

/** As in "12 results and 1 repertoire". Empty if there are neither. */
export function inWords(results: number, repertoires: number, noun = 'result'): string {
  return listed(
    [results && counted(results, noun), repertoires && counted(repertoires, 'repertoire')].filter(
      (words) => words !== 0,
    ),
  );
}

export async function countResults(database: PracticeDatabase, after: number, through: number): Promise<number> {
  return after < through ? database.count('results', IDBKeyRange.bound(after, through, true)) : 0;
}

/** Those of a claim that are new, or have other lines, since the last upload. Oldest first, as they are learnt. */
export function waitingRepertoires(claim: Claim, all: StoredRepertoire[]): StoredRepertoire[] {
  return all
    .filter((own) => own.id in claim.repertoires && claim.repertoires[own.id] !== fingerprintOf(own))
    .sort((a, b) => a.createdAt - b.createdAt);
}

/** The site may read a file more strictly than the app did, as when a chapter is over its limit. */
export function partsLeftOut(name: string, { notes }: Pick<RepertoireUpload, 'notes'>): string[] {
  const [first, ...others] = notes.filter(({ chapterLeftOut }) => chapterLeftOut !== undefined);
  if (!first) return [];
  const more = others.length ? ` So ${others.length === 1 ? 'is' : 'are'} at least ${others.length} more.` : '';
  return [`Part of “${name}” stays in the practice app. ${first.reason}.${more}`];
}

/** Sends what is waiting in an account's claims. Each step is safe to repeat, and is noted once the site has answered. */
export async function uploadClaims(
  database: PracticeDatabase,
  claims: Claim[],
  owner: Owner,
  send: Destination,
): Promise<UploadReport> {
  const report: UploadReport = { stored: 0, known: 0, refused: 0, repertoires: 0, leftBehind: [] };
  const repertoires = await database.getAll('repertoires');

  for (const [place, claim] of claims.entries()) {
    if (!isSameOwner(claim.owner, owner)) continue;
    // Another tab may have handed the claim over meanwhile.
    const note = (change: (stored: Claim) => Partial<Claim>) =>
      changeSetting(database, 'claims', (all = []) =>
        all.map((each, at) => (at === place && isSameOwner(each.owner, owner) ? { ...each, ...change(each) } : each)),
      );

    for (let after = claim.uploadedThrough; after < claim.through;) {
      const { stored, through } = await resultsAfter(database, after, BATCH_SIZE, claim.through);
      if (stored.length === 0) break;
      const reply = await send.results(stored.map(({ result }) => result));
      for (const count of ['stored', 'known', 'refused'] as const) report[count] += reply[count];
      await note(({ uploadedThrough, refused }) =>
        uploadedThrough < through ? { uploadedThrough: through, refused: refused + reply.refused } : {},
      );
      after = through;
    }

    for (const repertoire of waitingRepertoires(claim, repertoires)) {
      const fingerprint = fingerprintOf(repertoire);
      try {
        const reply = await send.repertoire(repertoire, fingerprint);
        await note((stored) => ({ repertoires: { ...stored.repertoires, [repertoire.id]: fingerprint } }));
        report.repertoires++;
        if ('notes' in reply) report.leftBehind.push(...partsLeftOut(repertoire.name, reply));
      } catch (error) {
        if (!(error instanceof HttpErrorResponse && REFUSALS.includes(error.status))) throw error;
        report.leftBehind.push(`The site refused “${repertoire.name}”. ${toFailure(error).detail}`);
      }
    }
  }
  return report;
}
