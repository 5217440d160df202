import { inject, Injectable } from '@angular/core';
import { newGame, positionFromFen, readFen } from '@chessdrills/chess';
import { plainText, writeGameTree } from '@chessdrills/chess/pgn';
import { DrillError, questionFen } from '@chessdrills/drills';
import type { StoredPosition } from '@chessdrills/ui/practice-data/database';
import { DATABASE } from '../storage/database';

/** The id of the library that they make. */
export const MY_POSITIONS = 'positions';
const NAME_CHARACTERS = 100;

export function positionToStore(fen: string, name: string): StoredPosition {
  const reading = readFen(fen);
  if ('error' in reading)
    throw new DrillError('invalid', 'INVALID_FEN', `That is not a legal position: ${reading.error}.`);
  return { fen: questionFen(reading.position), name: plainText(name).slice(0, NAME_CHARACTERS), createdAt: Date.now() };
}

/** The positions that the player has made on the board. A change drops their library's sample. */
@Injectable({ providedIn: 'root' })
export class SavedPositions {
  private readonly database = inject(DATABASE);

  /** Oldest first. */
  async all(): Promise<StoredPosition[]> {
    return (await this.database.getAll('positions')).sort((a, b) => a.createdAt - b.createdAt);
  }

  /** Resolves to whether it is new. */
  async save(fen: string, name = ''): Promise<boolean> {
    const position = positionToStore(fen, name.trim() || (await this.nextName()));
    if (await this.database.getKey('positions', position.fen)) return false;
    await this.database.delete('samples', MY_POSITIONS);
    await this.database.add('positions', position);
    return true;
  }

  /** After a removal, a count of the positions would give a name that is in use. */
  private async nextName(): Promise<string> {
    const names = new Set((await this.all()).map(({ name }) => name));
    let number = names.size + 1;
    while (names.has(`Position ${number}`)) number++;
    return `Position ${number}`;
  }

  async remove(fen: string): Promise<void> {
    await this.database.delete('samples', MY_POSITIONS);
    await this.database.delete('positions', fen);
  }

  /** Undefined if there are none. */
  async asPgn(): Promise<Blob | undefined> {
    const games = (await this.all()).map(({ fen, name }) =>
      writeGameTree(newGame(positionFromFen(fen), { Event: name })),
    );
    return games.length > 0 ? new Blob([games.join('\n')]) : undefined;
  }
}
