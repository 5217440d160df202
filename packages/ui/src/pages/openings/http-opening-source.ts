import { HttpClient } from '@angular/common/http';
import { inject, InjectionToken } from '@angular/core';
import type { RepertoireUpload } from '@chessdrills/contracts/http';
import { timeout } from 'rxjs';
import { Api } from '../../api/api';
import { query } from '../../remote/query';
import type { OpeningSource } from './opening-source';

const PATH = '/openings/repertoires';
/** Longer than other requests get: the file must travel, and is then read at the server's leisure. */
const UPLOAD_MILLIS = 120_000;

const pathOf = (id: string) => `${PATH}/${encodeURIComponent(id)}`;
const fileUrl = (id: string) => `/api/v1${pathOf(id)}/pgn`;

export function httpOpeningSource(): OpeningSource {
  const [api, http] = [inject(Api), inject(HttpClient)];
  return {
    repertoires: () => query(() => PATH),
    starters: () => query(() => '/openings/starters'),
    lines: (describe) => query(() => ({ path: '/openings/lines', params: describe() })),
    add: (choice) => api.send('POST', PATH, choice),
    rename: (id, name) => api.send('PATCH', pathOf(id), { name }),
    remove: (id) => api.send('DELETE', pathOf(id)),
    downloadUrl: fileUrl,

    upload(body, { name, colour, encoding, rename, mayLoseMost }, replaces) {
      const [method, url] = replaces ? ['PUT', fileUrl(replaces)] : ['POST', '/api/v1/openings/uploads'];
      const params = {
        ...(name && { name }),
        ...(colour && { colour }),
        ...(encoding && { encoding }),
        ...(rename && { rename }),
        ...(replaces && { mayLoseMost: mayLoseMost ?? false }),
      };
      const headers = { 'content-type': 'application/octet-stream' };
      return http.request<RepertoireUpload>(method, url, { body, params, headers }).pipe(timeout(UPLOAD_MILLIS));
    },
  };
}

/** The server, unless the app provides another source. */
export const OPENING_SOURCE = new InjectionToken<OpeningSource>('OpeningSource', { factory: httpOpeningSource });
