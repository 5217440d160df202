import { encodingNamed, PgnFileError } from '@chessdrills/chess/pgn';
import type { LibraryServiceImplementation, UpdateLibraryRequest } from '@chessdrills/contracts/analysis';
import {
  audited,
  invalid,
  Refusal,
  type Called,
  type Db,
  type OperatorAction,
  type ServiceContext,
} from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { limitsFor, NAME_CHARACTERS, PART_BYTES } from '../domain/limits';
import { storable } from '../domain/text';
import { changeInPlay } from '../records/in-play';
import { DELETED, noSuchLibrary, ownedBy, type LiveLibrary } from '../records/libraries';
import { addPart, beginUpload } from '../records/uploads';
import { libraries, type Library } from '../schema';
import { libraryOf, ownerOf, readyLibraryOf, requireAccount } from './access';
import { libraryMessage } from './messages';

function libraryName(typed: string): string {
  const name = storable(typed);
  if (name && name.length <= NAME_CHARACTERS) return name;
  throw invalid('INVALID_NAME', `A library's name has 1 to ${NAME_CHARACTERS} characters.`);
}

function knownEncoding(label: string): string {
  try {
    return encodingNamed(label);
  } catch (error) {
    throw error instanceof PgnFileError ? invalid('UNKNOWN_ENCODING', `${error.message}.`) : error;
  }
}

/** The size stands for the file, so that choosing the wrong one does not cost a library. */
function requireReplaceable(library: Library, fileBytes: number): void {
  if (library.fileBytes !== fileBytes)
    throw invalid('ANOTHER_FILE', 'That is not the file that this library came from.');
  if (library.published || library.ranked) {
    throw new Refusal(
      'FAILED_PRECONDITION',
      'LIBRARY_IN_PLAY',
      'Take this library out of play before reading it again.',
    );
  }
}

function describeChange(before: Library, { name, published, ranked }: Partial<UpdateLibraryRequest>): string {
  const it = `the library “${before.name}”`;
  const changes = [
    published === !before.published && `${published ? 'Published' : 'Unpublished'} ${it}`,
    ranked === !before.ranked && (ranked ? `Added ${it} to ranked play` : `Took ${it} out of ranked play`),
    name !== undefined && name !== before.name && `Renamed ${it} to “${name}”`,
  ];
  return changes.filter(Boolean).join('. ');
}

function describeRemoval({ state, name }: Library): Pick<OperatorAction, 'kind' | 'summary'> {
  if (state === 'ready') return { kind: 'library.delete', summary: `Deleted the library “${name}”` };
  const action = state === 'failed' ? 'Dismissed the failed import' : 'Cancelled the import';
  return { kind: 'library.cancel', summary: `${action} of “${name}”` };
}

async function write(db: Db, { id, ownerId }: Library, change: Partial<Library>): Promise<Library> {
  const [changed] = await db
    .update(libraries)
    .set(change)
    .where(and(eq(libraries.id, id), ownedBy(ownerId)))
    .returning();
  if (!changed) throw noSuchLibrary();
  return changed;
}

type Methods = 'createLibrary' | 'uploadPart' | 'updateLibrary' | 'deleteLibrary';

export function manageRpc(context: ServiceContext): Pick<LibraryServiceImplementation<Called>, Methods> {
  const { db, clock, clients } = context;

  /** A change to one of the site's libraries is audited, and may need confirming. */
  function apply(
    call: Called,
    library: Library,
    change: Partial<Library>,
    action: OperatorAction,
    evenIfLast: boolean,
  ) {
    if (library.ownerId) return write(db, library, change);
    return audited(context, call, action, () => changeInPlay(db, evenIfLast, (tx) => write(tx, library, change)));
  }

  return {
    async createLibrary(request, call) {
      const ownerId = ownerOf(request, call);
      const { fileBytes } = request;
      const most = limitsFor(ownerId).fileBytes;
      if (fileBytes === 0) throw invalid('EMPTY_FILE', 'The file is empty.');
      if (fileBytes > most) throw invalid('FILE_TOO_LARGE', `The file is larger than the limit of ${most / 1e6} MB.`);
      const name = libraryName(request.name);
      const encoding = request.encoding ? knownEncoding(request.encoding) : null;
      const replaces = request.replaces || null;
      if (replaces) requireReplaceable(await readyLibraryOf(db, { ...request, libraryId: replaces }, call), fileBytes);
      if (ownerId) {
        await context.rates.spend('files', ownerId);
        await requireAccount(clients, ownerId);
      }

      const begin = () =>
        beginUpload(db, { id: call.changeId ?? randomUUID(), ownerId, name, fileBytes, encoding, replaces }, clock());
      const summary = `Began to upload the library “${name}”${replaces ? ', to replace an earlier reading of it' : ''}`;
      const action = { kind: 'library.upload', summary } as const;
      const library = await (ownerId ? begin() : audited(context, call, action, begin));
      return { library: libraryMessage(library), partBytes: PART_BYTES };
    },

    async uploadPart(request, call) {
      const { id } = await libraryOf(db, request, call);
      await addPart(context, id, request.part, request.data);
      return {};
    },

    async updateLibrary(request, call) {
      const library = await readyLibraryOf(db, request, call);
      const { published, ranked, reason, evenIfLast } = request;
      if (library.ownerId && (published || ranked)) {
        throw invalid('PRIVATE_LIBRARY', 'A private library cannot be published or ranked.');
      }
      const change = { name: request.name === undefined ? undefined : libraryName(request.name), published, ranked };
      const summary = describeChange(library, change);
      if (!summary) return { library: libraryMessage(library) };
      const changed = await apply(call, library, change, { kind: 'library.change', summary, reason }, evenIfLast);
      return { library: libraryMessage(changed as LiveLibrary) };
    },

    async deleteLibrary(request, call) {
      const library = await libraryOf(db, request, call);
      await apply(call, library, DELETED, { ...describeRemoval(library), reason: request.reason }, request.evenIfLast);
      return {};
    },
  };
}
