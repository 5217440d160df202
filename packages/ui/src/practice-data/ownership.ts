import { withRest, type Claim, type Owner } from './claims';
import { settingIn, type PracticeDatabase, type StoredRegistration } from './database';

/** The registration and the claims. */
export interface Ownership {
  registration: StoredRegistration | undefined;
  claims: Claim[];
}

/** Version 0.1 did not note which account a sign-up on the site made. */
function followedClaim(through: number): Claim {
  return { owner: { username: '' }, after: 0, through, uploadedThrough: through, refused: 0, repertoires: {} };
}

/**
 * Reads whose the copy is, with all that it holds claimed for the registered account, and stores the change if there is
 * one. It is one transaction, so a tab that is behind cannot bring back a key or give results to the wrong account.
 */
export async function changeOwnership(
  database: PracticeDatabase,
  change: (stored: Ownership, claimRest: (owner: Owner) => Claim[]) => Partial<Ownership> | undefined,
): Promise<Ownership> {
  const transaction = database.transaction(['settings', 'results', 'repertoires'], 'readwrite');
  const settings = transaction.objectStore('settings');
  const [registration, claims, followedThrough, last, repertoireIds] = await Promise.all([
    settingIn(settings, 'registration'),
    settingIn(settings, 'claims'),
    settingIn(settings, 'followedThrough'),
    transaction.objectStore('results').openKeyCursor(null, 'prev'),
    transaction.objectStore('repertoires').getAllKeys(),
  ]);
  const earlier = claims ?? (followedThrough && !registration ? [followedClaim(followedThrough)] : []);
  const holdings = { lastResult: last?.key ?? 0, repertoireIds, uploadedThrough: registration?.uploadedThrough };
  const stored = { registration, claims: registration ? withRest(earlier, registration.summary, holdings) : earlier };
  const changes = change(stored, (owner) => withRest(stored.claims, owner, holdings));
  if (!changes) return stored;

  const changed = { ...stored, ...changes };
  await Promise.all([
    transaction.done,
    settings.put(changed.claims, 'claims'),
    changed.registration ? settings.put(changed.registration, 'registration') : settings.delete('registration'),
  ]);
  return changed;
}

export function readOwnership(database: PracticeDatabase): Promise<Ownership> {
  return changeOwnership(database, () => undefined);
}
