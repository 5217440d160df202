import type { ExportDataResponse } from '@chessdrills/contracts/person';
import { SERVICE_NAMES } from '@chessdrills/runtime';
import type { FastifyRequest } from 'fastify';
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { Readable } from 'node:stream';
import { asZip } from './downloads';
import type { Backend, Handlers } from './handler';

type Pieces = AsyncIterable<ExportDataResponse>;

/** Packs as it is read, so that a slow download holds one piece in memory. */
async function* zipped(pieces: Pieces): AsyncGenerator<Uint8Array> {
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    packed.push(bytes);
  });
  let entry: ZipDeflate | undefined;
  for await (const { file, text } of pieces) {
    if (!text) continue;
    if (entry?.filename !== file) {
      entry?.push(new Uint8Array(), true);
      zip.add((entry = new ZipDeflate(file)));
    }
    entry.push(strToU8(text));
    yield* packed.splice(0);
  }
  entry?.push(new Uint8Array(), true);
  zip.end();
  yield* packed;
}

/** Asks every service once before anything is sent, so that an outage is an error rather than a broken file. */
async function piecesFor(
  { clients, sessions }: Pick<Backend, 'clients' | 'sessions'>,
  request: FastifyRequest,
): Promise<Pieces> {
  // A token lasts a minute, and a download may take longer.
  const read = async (service: (typeof SERVICE_NAMES)[number], pageToken: string) =>
    clients.person(service).exportData({ service, pageToken }, await sessions.required(request));
  const firsts = await Promise.all(SERVICE_NAMES.map(async (name) => [name, await read(name, '')] as const));
  return (async function* () {
    for (const [service, first] of firsts) {
      let piece = first;
      yield piece;
      while (piece.nextPageToken) yield (piece = await read(service, piece.nextPageToken));
    }
  })();
}

export const dataDownloadHandlers = {
  'GET /account/export': async ({ clients, sessions, request, reply }) => {
    const archive = Readable.from(zipped(await piecesFor({ clients, sessions }, request)), { objectMode: false });
    return asZip(reply, 'chess-drills.zip').send(archive);
  },
} satisfies Handlers;
