import { inject } from '@angular/core';
import { endOfLine, goTo, lineTo, START } from '@chessdrills/chess';
import { firstValueFrom } from 'rxjs';
import { Api } from '../../../api/api';
import { toFailure } from '../../../api/failure';
import { request } from '../../../api/request';
import { LICHESS_PATIENCE_MILLIS } from '../../../files/web-address';
import { IS_PRACTICE_APP } from '../../../practice-data/is-practice-app';
import { type Opening, readSource } from './read-source';

const OFFLINE =
  "The practice app works offline, so it cannot open an address. Download the game's PGN from lichess, and open that.";

/** As lichess counts it in an address: from move 1, even in a game that starts from a later position. */
function plyOf(fen: string): number {
  const [, turn, , , , move] = fen.split(' ');
  return 2 * (Number(move) - 1) + (turn === 'b' ? 1 : 0);
}

/** Gives a function that has the server fetch the game at an address, and shows it as that address does. */
export function lichessGames(api = inject(Api), isOffline = inject(IS_PRACTICE_APP)) {
  return async (address: string): Promise<Opening> => {
    if (isOffline) return { error: OFFLINE };
    const asked = request('POST /lichess/game', { body: { address }, patienceMillis: LICHESS_PATIENCE_MILLIS });
    const found = await firstValueFrom(api.send(asked)).catch(toFailure);
    if ('detail' in found) return { error: found.detail };

    const read = await readSource(new Blob([found.pgn]));
    if ('records' in read) return { error: 'lichess sent more than one game.' };
    if ('error' in read) return { error: `That game cannot be shown. ${read.error.replace(/^Line \d+: /, '')}` };
    const shown = lineTo(read.game, endOfLine(read.game, START)).find(({ fen }) => plyOf(fen) === found.ply);
    const game = shown ? goTo(read.game, shown.id) : read.game;
    return { ...read, game, text: 'Opened the game from lichess.', orientation: found.orientation ?? 'white' };
  };
}
