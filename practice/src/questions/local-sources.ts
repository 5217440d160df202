import {
  calendarIn,
  DrillError,
  UNCALIBRATED,
  type Choice,
  type OwnCards,
  type PlanSources,
  type PlayerData,
  type Pool,
  type Sources,
} from '@chessdrills/drills';
import type { Engine } from '@chessdrills/engine';
import type { SuppliedPosition } from '../libraries/position-supply';
import type { PlayerHistory } from '../player/player-history';

/** What the device has to make questions of. */
export interface DeviceSupply extends PlayerData {
  /** For a position that the player gives. */
  engine: Engine;
  ownCards?: OwnCards;
  take(pool: Pool, purpose: string, library?: string): Promise<SuppliedPosition>;
}

interface Occasion {
  now: number;
  /** The latest answer, if it was a move in an opening. */
  previous: Choice['previous'];
  library?: string;
  timeZone?: string;
}

/** `tried` gathers the positions that are taken. */
export type LocalSources = Sources & PlanSources & { tried: SuppliedPosition[] };

export function localSources(device: DeviceSupply, history: PlayerHistory, occasion: Occasion): LocalSources {
  const [{ state, progress, cards, retired }, { now, previous, library, timeZone = 'UTC' }] = [history, occasion];
  const tried: SuppliedPosition[] = [];
  return {
    tried,
    now,
    dayOf: calendarIn(timeZone),
    sitting: state.sitting,
    rated: { ratings: state.ratings, calibration: UNCALIBRATED },
    random: Math.random,
    retired,
    engine: device.engine,
    ownCards: device.ownCards,
    async take(pool, purpose) {
      const position = await device.take(pool, purpose, library);
      tried.push(position);
      return position;
    },
    progress: () => Promise.resolve(progress),
    studying: async () => ({ studies: await device.studies(), cards, previous, now }),
    passedOver(error) {
      if (!(error instanceof DrillError)) console.error(error);
    },
  };
}
