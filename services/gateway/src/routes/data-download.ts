import type { ExportDataResponse } from '@chessdrills/contracts/person';
import { SERVICE_NAMES } from '@chessdrills/runtime';
import type { FastifyRequest } from 'fastify';
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { Readable } from 'node:stream';
import { asZip, DOWNLOAD, ZIP_FILE } from './downloads';
import { SIGNED_IN, type Api, type Backend } from './route';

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

export function dataDownloadRoutes(api: Api, { clients, sessions }: Backend): void {
  /** Asks every service once before anything is sent, so that an outage is an error rather than a broken file. */
  async function piecesFor(request: FastifyRequest): Promise<Pieces> {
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

  api.get(
    '/account/export',
    {
      ...DOWNLOAD,
      schema: {
        tags: ['Accounts'],
        summary: 'Download all your data',
        security: SIGNED_IN,
        response: ZIP_FILE,
      },
    },
    async (request, reply) => {
      const archive = Readable.from(zipped(await piecesFor(request)), { objectMode: false });
      return asZip(reply, 'chess-drills.zip').send(archive);
    },
  );
}
