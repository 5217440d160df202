import type { Library } from '@chessdrills/contracts/http';
import { DrillError } from '@chessdrills/drills';
import { toFailure } from '@chessdrills/ui/api/failure';
import { request, type ApiRequest } from '@chessdrills/ui/api/request';
import { counted } from '@chessdrills/ui/numbers/quantities';
import { partsOf } from '@chessdrills/ui/files/file-parts';
import { changeSetting, type PracticeDatabase, type StoredLibrary } from '@chessdrills/ui/practice-data/database';
import { v5 } from 'uuid';
import { newId } from '../storage/new-id';
import type { Call } from './site-api';

const POLL_MILLIS = 1_000;
/** An import can wait its turn behind a long one. */
const MOST_POLLS = 120;
/** The saved positions change under one id, and this much of their file tells its versions apart. */
const HEAD_BYTES = 1e6;
/** The site has since deleted what an earlier try began, or given up waiting for it. */
const GONE = ['LIBRARY_NOT_FOUND', 'UPLOAD_OVER'];

export type CallWithPass = <T>(request: ApiRequest<T>, call?: Call) => Promise<T>;
type LocalLibrary = Omit<StoredLibrary, 'createdAt'>;

async function imported(call: CallWithPass, id: string): Promise<Library | undefined> {
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    const library = await call(request('GET /app/libraries/:id', { params: { id } }));
    if (library.state === 'ready' || library.state === 'failed') return library;
    await new Promise((resume) => setTimeout(resume, POLL_MILLIS));
  }
  return undefined;
}

/** Resolves to what the site made of it. A repeat, even after a restart, goes on with the same library there. */
export async function uploadLibrary(
  database: PracticeDatabase,
  call: CallWithPass,
  { id: localId, name, file, encoding }: LocalLibrary,
  onProgress: (fraction: number) => void,
): Promise<string> {
  const noteUpload = async (next: (id?: string) => string) => {
    const all = await changeSetting(database, 'libraryUploads', (ids) => ({ ...ids, [localId]: next(ids?.[localId]) }));
    return all[localId] as string;
  };
  const startAfresh = () => noteUpload(() => newId());

  async function send(uploadId: string) {
    const idempotencyKey = v5(
      new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()),
      encoding ? v5(encoding, uploadId) : uploadId,
    );
    const begun = request('POST /app/libraries', { body: { name, fileBytes: file.size, encoding } });
    const { id, partBytes } = await call(begun, { idempotencyKey });
    for await (const { number, end, body } of partsOf(file, partBytes)) {
      await call(request('PUT /app/libraries/:id/parts/:part', { params: { id, part: number }, body }));
      onProgress(end / file.size);
    }
    return id;
  }

  const id = await send(await noteUpload((id = newId()) => id)).catch(async (error: unknown) => {
    if (!GONE.includes(toFailure(error).reason ?? '')) throw error;
    return send(await startAfresh());
  });
  const library = await imported(call, id);
  if (!library) {
    const message = 'The site has the file, and has not imported it yet. Its Libraries page will say how that goes.';
    throw new DrillError('unable', 'IMPORT_UNDER_WAY', message);
  }
  if (library.failure) {
    await startAfresh();
    throw new DrillError('unable', 'IMPORT_FAILED', `The site did not take this library. ${library.failure.cause}`);
  }
  const left = library.skipped + library.duplicates;
  const leftOut = left > 0 ? ` It left out ${counted(left, 'other')}: see its report on the site.` : '';
  return `Your account has this library, with ${counted(library.games, 'game')}.${leftOut}`;
}
