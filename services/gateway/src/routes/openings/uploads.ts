import {
  MOST_REPERTOIRE_BYTES,
  REPERTOIRE_TOO_LARGE,
  RepertoireUpload,
  RepertoireUploadQuery,
} from '@chessdrills/contracts/http';
import { invalid } from '@chessdrills/runtime';
import type { FastifyRequest } from 'fastify';
import { PGN_TYPE } from '../downloads';
import { BYTES, withRawBodies } from '../raw-bodies';
import { FAILS, type Api, type Backend, type Door } from '../route';
import { OWN, PATH, repertoireBody, RepertoireParams } from './bodies';

/** Reading gives way to other requests, so a large file on a busy server takes a while. */
const DEADLINE_MILLIS = 60_000;

/** What adding a file and replacing one have in common. */
function uploading({ clients }: Backend, { common, caller }: Omit<Door, 'path'>) {
  const schema = {
    ...common,
    description: `The body is a .pgn, .zip, .gz or .zst file, as ${BYTES} or ${PGN_TYPE}.`,
    querystring: RepertoireUploadQuery,
    response: { 200: RepertoireUpload, ...FAILS },
  };
  const options = {
    bodyLimit: MOST_REPERTOIRE_BYTES,
    // The body is read only for someone signed in, and only if it can fit.
    async onRequest(request: FastifyRequest) {
      await caller(request);
      if (Number(request.headers['content-length']) > MOST_REPERTOIRE_BYTES) {
        throw invalid('REPERTOIRE_TOO_LARGE', REPERTOIRE_TOO_LARGE);
      }
    },
  };

  async function upload(request: FastifyRequest, query: RepertoireUploadQuery, repertoireId?: string) {
    const file = request.body instanceof Uint8Array ? request.body : undefined;
    const call = { ...(await caller(request)), deadlineMillis: DEADLINE_MILLIS };
    const { repertoire, ...report } = await clients.repertoires.uploadRepertoire(
      { ...query, repertoireId, file },
      call,
    );
    return { ...report, repertoire: repertoireBody(repertoire) };
  }

  return { schema, options, upload };
}

export function addFileRoute(api: Api, backend: Backend, door: Door): void {
  const { schema, options, upload } = uploading(backend, door);
  withRawBodies(api, [BYTES, PGN_TYPE], (scope) => {
    scope.post(door.path, { ...options, schema: { ...schema, summary: 'Upload a repertoire' } }, (request) =>
      upload(request, request.query),
    );
  });
}

export function uploadRoutes(api: Api, backend: Backend): void {
  const own = { common: OWN, caller: (request: FastifyRequest) => backend.sessions.required(request) };
  addFileRoute(api, backend, { path: '/openings/uploads', ...own });

  const { schema, options, upload } = uploading(backend, own);
  withRawBodies(api, [BYTES, PGN_TYPE], (scope) => {
    scope.put(
      `${PATH}/:id/pgn`,
      {
        ...options,
        schema: { ...schema, summary: "Replace a repertoire's lines. Progress stays", params: RepertoireParams },
      },
      (request) => upload(request, request.query, request.params.id),
    );
  });
}
