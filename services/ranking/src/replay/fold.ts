import { present } from '@chessdrills/contracts/present';
import { Playback, StrikeHistory } from '../domain/playback';
import { NEW_RECORD, type PlayerRecord, type RecordEvent } from '../domain/record';
import type { Logs, Played, Stretch } from './logs';

/** One way to take the log: the record to start from, and what to make of each event. */
export interface Reading {
  start: PlayerRecord;
  read(event: Played): RecordEvent | undefined;
}

/** Exactly as the live view does. */
export const IN_FULL: Reading = { start: NEW_RECORD, read: ({ change }) => change };

/** Without flags and practice, which bear on no table and are most of a record's size and cost. */
export const FOR_TABLES: Reading = {
  start: { ...NEW_RECORD, dismissedAt: Infinity },
  read: ({ change }) => (change?.type === 'practised' || change?.type === 'flagDismissed' ? undefined : change),
};

export interface Plan {
  /** In ascending order. */
  moments: number[];
  readings: Reading[];
  leftOut?: ReadonlySet<string>;
  only?: Stretch;
  /** Sees each event once, those after the last moment too. */
  observe?(event: Played): void;
}

/** One player's records, under each of a plan's readings at each of its moments. */
export class FoldedPlayer {
  private lastVersion = 0;
  private strikes?: StrikeHistory;
  /** One for each reading. They take no account of strikes. */
  private readonly unstruck: Playback[];
  /** By moment, for those at which a strike stood. */
  private refolded?: (Playback[] | undefined)[];

  constructor(private readonly plan: Plan) {
    this.unstruck = plan.readings.map(({ start }) => new Playback(start, plan.moments));
  }

  record(reading = 0, moment = 0): PlayerRecord {
    return present((this.refolded?.[moment] ?? this.unstruck)[reading]).at(moment);
  }

  apply(event: Played): void {
    const { change } = event;
    this.lastVersion = event.version;
    if (change?.type === 'struck' || change?.type === 'strikeUndone')
      (this.strikes ??= new StrikeHistory()).note(change);
    this.play(this.unstruck, event);
  }

  /** Reads the stream once more if any strike stood, which spares keeping every answer in case of one. */
  async applyStrikes(logs: Logs, playerId: string): Promise<void> {
    const { strikes, plan, lastVersion } = this;
    if (!strikes) return;
    const distinct = new Map<string, Playback[]>();
    this.refolded = plan.moments.map((moment) => {
      const ranges = strikes.rangesAt(moment);
      if (ranges.length === 0) return undefined;
      const key = JSON.stringify(ranges);
      const playbacks =
        distinct.get(key) ?? plan.readings.map(({ start }) => new Playback(start, plan.moments, ranges));
      distinct.set(key, playbacks);
      return playbacks;
    });
    if (distinct.size === 0) return;
    for await (const events of logs.played({ playerId, lastVersion })) {
      for (const playbacks of distinct.values()) for (const event of events) this.play(playbacks, event);
    }
  }

  private play(playbacks: Playback[], event: Played): void {
    this.plan.readings.forEach((reading, index) => {
      const change = reading.read(event);
      if (change) playbacks[index]?.apply(change);
    });
  }
}

/** Folds each player's stream up to the plan's last moment. */
export async function foldPlayers(logs: Logs, plan: Plan): Promise<Map<string, FoldedPlayer>> {
  const end = present(plan.moments.at(-1));
  const players = new Map<string, FoldedPlayer>();
  for await (const events of logs.played(plan.only)) {
    for (const event of events) {
      const { playerId, change, time } = event;
      if (plan.leftOut?.has(playerId)) continue;
      plan.observe?.(event);
      if (!change || time > end) continue;
      let player = players.get(playerId);
      if (!player) players.set(playerId, (player = new FoldedPlayer(plan)));
      player.apply(event);
    }
  }
  for (const [playerId, player] of players) await player.applyStrikes(logs, playerId);
  return players;
}
