import { Playback, StrikeHistory } from '../domain/playback';
import { NEW_RECORD, type PlayerRecord, type RecordEvent, type StruckRange } from '../domain/record';
import type { Change, StreamPrefix } from './logs';

/** Drill's log from its start, or one stream of it. */
export interface ChangeSource {
  changes(only?: StreamPrefix): AsyncIterable<{ changes: Change[] }>;
}

/** All that it takes to go on folding a stream from a version. */
export interface SavedPlayer {
  version: number;
  /** Without the answers that were struck by then. */
  record: PlayerRecord;
  /** The strikes so far, and their undoings. */
  strikes: RecordEvent[];
}

const NEW_PLAYER: SavedPlayer = { version: 0, record: { ...NEW_RECORD, months: {} }, strikes: [] };

/** Later than any event, whichever replica's clock stamped it. */
export const THE_END = Number.MAX_SAFE_INTEGER;

/** Practice bears on no table, and would be much of a record's size. */
export const bearsOnTables = ({ type }: RecordEvent) => type !== 'practised' && type !== 'played';

/** One player's record at each of some moments. */
export class FoldedPlayer {
  private version: number;
  private strikes: RecordEvent[];
  /** It takes no account of the strikes that it meets. */
  private readonly playback: Playback;
  /** By moment, if it met any. */
  private refolded?: Playback[];

  constructor(
    private readonly moments: number[],
    private readonly start = NEW_PLAYER,
  ) {
    ({ version: this.version, strikes: this.strikes } = start);
    this.playback = new Playback(start.record, moments);
  }

  record(moment = 0): PlayerRecord {
    return (this.refolded?.[moment] ?? this.playback).at(moment);
  }

  struckAt(time: number): StruckRange[] {
    return new StrikeHistory(this.strikes).rangesAt(time);
  }

  saved(): SavedPlayer {
    return { version: this.version, record: this.record(this.moments.length - 1), strikes: this.strikes };
  }

  apply(change: Change): void {
    this.version = change.version;
    if (change.type === 'struck' || change.type === 'strikeUndone') this.strikes = [...this.strikes, change];
    this.playback.apply(change);
  }

  /** Reads the stream once more if it met a strike, which spares keeping every answer in case of one. */
  async applyStrikes(source: ChangeSource, playerId: string): Promise<void> {
    if (this.strikes === this.start.strikes) return;
    const distinct = new Map<string, Playback>();
    this.refolded = this.moments.map((moment) => {
      const ranges = this.struckAt(moment);
      const key = JSON.stringify(ranges);
      const playback = distinct.get(key) ?? new Playback(NEW_PLAYER.record, this.moments, ranges);
      distinct.set(key, playback);
      return playback;
    });
    for await (const { changes } of source.changes({ playerId, lastVersion: this.version })) {
      for (const change of changes.filter(bearsOnTables)) for (const own of distinct.values()) own.apply(change);
    }
  }
}

/** Folds each player's stream up to the last of some moments, which are in ascending order. */
export class Fold {
  readonly players = new Map<string, FoldedPlayer>();
  /** The time of the earliest event, whatever the moments. */
  first = Infinity;

  constructor(
    private readonly moments: number[],
    private readonly leftOut: ReadonlySet<string> = new Set(),
  ) {}

  resume(playerId: string, saved: SavedPlayer): void {
    if (!this.leftOut.has(playerId)) this.players.set(playerId, new FoldedPlayer(this.moments, saved));
  }

  add(changes: readonly Change[]): void {
    const end = this.moments.at(-1) ?? 0;
    for (const change of changes) {
      const { playerId, time } = change;
      this.first = Math.min(this.first, time);
      if (time > end || !bearsOnTables(change) || this.leftOut.has(playerId)) continue;
      let player = this.players.get(playerId);
      if (!player) this.players.set(playerId, (player = new FoldedPlayer(this.moments)));
      player.apply(change);
    }
  }

  async applyStrikes(source: ChangeSource): Promise<this> {
    for (const [playerId, player] of this.players) await player.applyStrikes(source, playerId);
    return this;
  }

  /** With no checkpoint. `observe` sees each event once, those after the last moment too. */
  async fromStart(source: ChangeSource, only?: StreamPrefix, observe?: (change: Change) => void): Promise<this> {
    for await (const { changes } of source.changes(only)) {
      if (observe) changes.forEach(observe);
      this.add(changes);
    }
    return this.applyStrikes(source);
  }
}
