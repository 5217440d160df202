import { computed } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';

/** A set with its questions and key, for its maker's pages. To anyone else it is missing. */
export function ownSet(id: () => string | null) {
  const details = query(() => {
    const wanted = id();
    return wanted === null ? null : request('GET /sets/:id', { params: { id: wanted } });
  });
  const set = computed(() => (details.value()?.isMine ? details.value() : undefined));
  const sheet = query(() => {
    const own = set();
    return own ? request('GET /sets/:id/sheet', { params: { id: own.id } }) : null;
  });
  const isMissing = computed(() => details.value()?.isMine === false || details.failure()?.reason === 'SET_NOT_FOUND');
  return { details, set, sheet, isMissing };
}
