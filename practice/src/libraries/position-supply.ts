import { inject, Injectable } from '@angular/core';
import { DrillError, positionKey, type Pool, type TakenPosition } from '@chessdrills/drills';
import { changeSetting, setting, type Sample } from '@chessdrills/ui/practice-data/database';
import { DATABASE } from '../storage/database';
import { choosePosition } from './choose-position';
import { BUNDLED, Libraries } from './libraries';

/** More than a sample has positions. */
const MOST_REMEMBERED = 2_000;

export type SuppliedPosition = TakenPosition & { game: Sample['games'][number] | undefined };

@Injectable({ providedIn: 'root' })
export class PositionSupply {
  private readonly database = inject(DATABASE);
  private readonly libraries = inject(Libraries);

  async take(pool: Pool, purpose: string, libraryId = BUNDLED): Promise<SuppliedPosition> {
    const sample = await this.libraries.sampleOf(libraryId);
    const asked = (await setting(this.database, 'asked')) ?? [];
    const chosen = choosePosition(sample, pool, asked, Math.random);
    const isWhole = sample.total === sample.games.length;
    // Play goes on with the old sample while the next is read, or if it cannot be.
    if (chosen ? chosen.isUsedUp : !isWhole) this.libraries.resample(libraryId).catch(console.warn);
    if (!chosen) {
      const message = isWhole
        ? `This library has no position for ${purpose}.`
        : `The games sampled from this library have no position for ${purpose}. Others are being read.`;
      throw new DrillError('unable', 'NO_POSITIONS', message);
    }

    const { fen, kind, payload, game, ply } = chosen.position;
    const key = positionKey(fen);
    await changeSetting(this.database, 'asked', (keys = []) =>
      [...keys.filter((other) => other !== key), key].slice(-MOST_REMEMBERED),
    );
    return { fen, kind, payload, game: sample.games[game], source: { libraryId, game, ply } };
  }
}
