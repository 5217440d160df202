import type { LibraryScope } from '@chessdrills/contracts/analysis';
import { asOperator, asPlayer, notSignedIn, Refusal, type Called, type Clients, type Db } from '@chessdrills/runtime';
import { findLibrary, noSuchLibrary, type LiveLibrary } from '../records/libraries';

interface LibraryRequest {
  scope: LibraryScope;
  libraryId: string;
}

/** Whose libraries a call means, if the caller may use them: the player's own, or with null the site's. */
export function ownerOf({ scope }: { scope: LibraryScope }, call: Called): string | null {
  if (scope !== 'LIBRARY_SCOPE_SITE') return asPlayer(call).id;
  asOperator(call);
  return null;
}

export async function libraryOf(db: Db, request: LibraryRequest, call: Called): Promise<LiveLibrary> {
  const ownerId = ownerOf(request, call);
  const library = await findLibrary(db, request.libraryId);
  if (library?.ownerId !== ownerId) throw noSuchLibrary();
  return library;
}

export async function readyLibraryOf(db: Db, request: LibraryRequest, call: Called): Promise<LiveLibrary> {
  const library = await libraryOf(db, request, call);
  if (library.state === 'ready') return library;
  throw new Refusal('FAILED_PRECONDITION', 'LIBRARY_NOT_READY', 'This library has not been imported.');
}

/** A token outlives its account by up to a minute, and what it stored then would miss the erasure. */
export async function requireAccount({ account }: Clients, playerId: string): Promise<void> {
  const { names } = await account.getNames({ playerIds: [playerId] });
  if (!names[playerId]) throw notSignedIn();
}
