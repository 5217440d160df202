import { InjectionToken } from '@angular/core';
import { request, urlOf } from '../../api/request';

/** Where a repertoire's PGN is downloaded from. The practice app makes the file on the device. */
export const REPERTOIRE_URL = new InjectionToken<(id: string) => string>('Repertoire URL', {
  factory: () => (id) => urlOf(request('GET /openings/repertoires/:id/pgn', { params: { id } })),
});
