import { present } from '@chessdrills/contracts/present';
import { Playback, StrikeHistory } from '../domain/playback';
import { NEW_RECORD, type PlayerRecord, type RecordEvent } from '../domain/record';
import type { DecodedEvent, Logs, StreamPrefix } from './logs';

/** One way to take the log: the record to start from, and what to make of each event. */
export interface Interpretation {
  start: PlayerRecord;
  read(event: DecodedEvent): RecordEvent | undefined;
}

/** Exactly as the live view does. */
export const IN_FULL: Interpretation = { start: { ...NEW_RECORD, months: {} }, read: ({ change }) => change };

/** Without practice, which bears on no table, and without months. They are much of a record's size and cost. */
export const FOR_TABLES: Interpretation = {
  start: NEW_RECORD,
  read: ({ change }) => (change?.type === 'practised' ? undefined : change),
};

export interface Plan {
  /** In ascending order. */
  moments: number[];
  interpretations: Interpretation[];
  leftOut?: ReadonlySet<string>;
  only?: StreamPrefix;
  /** Sees each event once, those after the last moment too. */
  observe?(event: DecodedEvent): void;
}

/** One player's records, under each of a plan's interpretations at each of its moments. */
export class FoldedPlayer {
  private lastVersion = 0;
  private strikes?: StrikeHistory;
  /** One for each interpretation. They take no account of strikes. */
  private readonly unstruck: Playback[];
  /** By moment, for those at which a strike stood. */
  private refolded?: (Playback[] | undefined)[];

  constructor(private readonly plan: Plan) {
    this.unstruck = plan.interpretations.map(({ start }) => new Playback(start, plan.moments));
  }

  record(interpretation = 0, moment = 0): PlayerRecord {
    return present((this.refolded?.[moment] ?? this.unstruck)[interpretation]).at(moment);
  }

  apply(event: DecodedEvent): void {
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
        distinct.get(key) ?? plan.interpretations.map(({ start }) => new Playback(start, plan.moments, ranges));
      distinct.set(key, playbacks);
      return playbacks;
    });
    if (distinct.size === 0) return;
    for await (const events of logs.drillEvents({ playerId, lastVersion })) {
      for (const playbacks of distinct.values()) for (const event of events) this.play(playbacks, event);
    }
  }

  private play(playbacks: Playback[], event: DecodedEvent): void {
    this.plan.interpretations.forEach((interpretation, index) => {
      const change = interpretation.read(event);
      if (change) playbacks[index]?.apply(change);
    });
  }
}

/** Folds each player's stream up to the plan's last moment. */
export async function foldPlayers(logs: Logs, plan: Plan): Promise<Map<string, FoldedPlayer>> {
  const end = present(plan.moments.at(-1));
  const players = new Map<string, FoldedPlayer>();
  for await (const events of logs.drillEvents(plan.only)) {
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
