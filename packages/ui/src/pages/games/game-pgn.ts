import { HttpClient } from '@angular/common/http';
import { inject, InjectionToken } from '@angular/core';
import { firstValueFrom } from 'rxjs';
import { request, urlOf } from '../../api/request';

function fromGateway(http = inject(HttpClient)) {
  return (id: string) => {
    const url = urlOf(request('GET /games/reviews/:id/pgn', { params: { id } }));
    return firstValueFrom(http.get(url, { responseType: 'text' }));
  };
}

/** Gives one of the player's games as annotated PGN. The practice app writes it on the device. */
export const GAME_PGN = new InjectionToken<(id: string) => Promise<string>>('Game PGN', { factory: fromGateway });
