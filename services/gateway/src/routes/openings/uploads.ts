import { MOST_REPERTOIRE_BYTES, REPERTOIRE_TOO_LARGE } from '@chessdrills/contracts/http';
import { invalid } from '@chessdrills/runtime';
import type { Call, Handler } from '../handler';
import { repertoireBody } from './bodies';

/** Reading gives way to other requests, so a large file on a busy server takes a while. */
const DEADLINE_MILLIS = 60_000;

type UploadRoute = 'POST /openings/uploads' | 'PUT /openings/repertoires/:id/pgn';

/** Adds a repertoire from a file, or replaces the lines of the one that the path names. */
export const uploadRepertoire = {
  // The body is read only for someone signed in, and only if it can fit.
  beforeBody({ request }) {
    if (Number(request.headers['content-length']) > MOST_REPERTOIRE_BYTES) {
      throw invalid('REPERTOIRE_TOO_LARGE', REPERTOIRE_TOO_LARGE);
    }
  },
  async handle({ clients, caller, params, query, body: file }: Call<UploadRoute>) {
    const { repertoire, ...report } = await clients.repertoires.uploadRepertoire(
      { ...query, repertoireId: params?.id, file },
      { ...caller, deadlineMillis: DEADLINE_MILLIS },
    );
    return { ...report, repertoire: repertoireBody(repertoire) };
  },
} satisfies Handler<UploadRoute>;
