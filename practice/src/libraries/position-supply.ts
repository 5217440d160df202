import { inject, Injectable } from '@angular/core';
import { DrillError, positionKey, type Checker, type Pool, type TakenPosition } from '@chessdrills/drills';
import { changeSetting, setting, type KeptGame, type Sample } from '@chessdrills/ui/practice-data/database';
import { DATABASE } from '../storage/database';
import { BackgroundChecks } from './background-checks';
import { asSample, checkedGames, checkerOf, uncheckedGames } from './checked-games';
import { choosePosition, withOneKind } from './choose-position';
import { BUNDLED, Libraries } from './libraries';
import { ShippedGames } from './shipped-games';

/** More than a sample has positions. */
const MOST_REMEMBERED = 2_000;

export type SuppliedPosition = TakenPosition & { game: KeptGame | undefined };

interface Wanted {
  pool: Pool;
  purpose: string;
  libraryId: string;
  /** The keys of the positions asked lately, oldest first. */
  asked: number[];
}

function choose(from: Pick<Sample, 'positions'> & { games: KeptGame[] }, { pool, asked, libraryId }: Wanted) {
  const chosen = choosePosition(from, pool, asked, Math.random);
  if (!chosen) return undefined;
  const { fen, kind, payload, game, ply } = chosen.position;
  const [source, isRepeat] = [{ libraryId, game, ply }, asked.includes(positionKey(fen))];
  const position: SuppliedPosition = { fen, kind, payload, game: from.games[game], source, isRepeat };
  return { position, isUsedUp: chosen.isUsedUp };
}

function noPositions(purpose: string, isWhole: boolean): never {
  const message = isWhole
    ? `This library has no position for ${purpose}.`
    : `The games sampled from this library have no position for ${purpose}. Others are being read.`;
  throw new DrillError('unable', 'NO_POSITIONS', message);
}

@Injectable({ providedIn: 'root' })
export class PositionSupply {
  private readonly database = inject(DATABASE);
  private readonly libraries = inject(Libraries);
  private readonly shipped = inject(ShippedGames);
  private readonly checks = inject(BackgroundChecks);

  async take(pool: Pool, purpose: string, libraryId = BUNDLED): Promise<SuppliedPosition> {
    const wanted = { pool, purpose, libraryId, asked: (await setting(this.database, 'asked')) ?? [] };
    const checker = checkerOf(pool);
    return checker ? this.checked(checker, wanted) : this.found(wanted);
  }

  /** Apart from `take`, as several positions may be tried for one question. */
  async noteAsked({ fen }: SuppliedPosition): Promise<void> {
    const key = positionKey(fen);
    await changeSetting(this.database, 'asked', (keys = []) =>
      [...keys.filter((other) => other !== key), key].slice(-MOST_REMEMBERED),
    );
  }

  private async found(wanted: Wanted): Promise<SuppliedPosition> {
    const sample = await this.libraries.sampleOf(wanted.libraryId);
    const chosen = choose(sample, wanted);
    const isWhole = sample.total === sample.games.length;
    if (chosen ? chosen.isUsedUp : !isWhole) this.resample(wanted);
    return chosen?.position ?? noPositions(wanted.purpose, isWhole);
  }

  private async checked(checker: Checker, wanted: Wanted): Promise<SuppliedPosition> {
    const { pool, purpose, libraryId } = wanted;
    if (libraryId === BUNDLED) {
      const shipped = asSample(await this.shipped.of(checker));
      const chosen = choose(shipped, { ...wanted, pool: withOneKind(pool, shipped, Math.random) });
      return chosen?.position ?? noPositions(purpose, true);
    }
    const sample = await this.libraries.sampleOf(libraryId);
    const checked = asSample(checkedGames(sample, checker));
    const chosen = choose(
      checked,
      pool.keepsShares ? { ...wanted, pool: withOneKind(pool, checked, Math.random) } : wanted,
    );
    if (uncheckedGames(sample, checker).length === 0) {
      const isWhole = sample.total === sample.games.length;
      if (!isWhole && (chosen?.isUsedUp ?? true)) this.resample(wanted);
      return chosen?.position ?? noPositions(purpose, isWhole);
    }

    const failure = this.checks.takeFailure();
    if (failure && !chosen) throw failure;
    this.checks.ask(libraryId, checker, pool);
    // A short wait is better than a position that was just asked, unless the wait might never end.
    if (chosen && (!chosen.position.isRepeat || failure)) return chosen.position;
    const message = 'The engine is checking this library’s positions on your device.';
    throw new DrillError('unable', 'POSITIONS_BEING_CHECKED', message);
  }

  /** Play goes on with the old sample while the next is read, or if it cannot be. */
  private resample({ libraryId }: Wanted): void {
    this.libraries.resample(libraryId).catch(console.warn);
  }
}
