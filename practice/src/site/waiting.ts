import { isSameOwner, type Claim, type Owner } from '@chessdrills/ui/practice-data/claims';
import type { PracticeDatabase } from '@chessdrills/ui/practice-data/database';
import { readOwnership } from '@chessdrills/ui/practice-data/ownership';
import { countResults, waitingRepertoires } from '@chessdrills/ui/practice-data/upload';

interface Counts {
  results: number;
  repertoires: number;
}

/** What this device holds that may not be on an account. */
export interface Waiting extends Counts {
  /** Results that the site could not mark. */
  refused: number;
  /** What was done here as each other account. */
  others: (Counts & { owner: Owner })[];
}

export async function waitingFor(database: PracticeDatabase, account: Owner): Promise<Waiting> {
  const [{ claims }, repertoires] = await Promise.all([readOwnership(database), database.getAll('repertoires')]);
  const waiting: Waiting = { results: 0, repertoires: 0, refused: 0, others: [] };

  async function addOwn(claim: Claim) {
    waiting.results += await countResults(database, claim.uploadedThrough, claim.through);
    waiting.repertoires += waitingRepertoires(claim, repertoires).length;
    waiting.refused += claim.refused;
  }

  async function addOther({ owner, after, through, repertoires: claimed }: Claim) {
    let other = waiting.others.find((known) => isSameOwner(known.owner, owner));
    if (!other) waiting.others.push((other = { owner, results: 0, repertoires: 0 }));
    other.results += await countResults(database, after, through);
    other.repertoires += repertoires.filter(({ id }) => id in claimed).length;
  }

  for (const claim of claims) await (isSameOwner(claim.owner, account) ? addOwn(claim) : addOther(claim));
  return { ...waiting, others: waiting.others.filter((other) => other.results + other.repertoires > 0) };
}
