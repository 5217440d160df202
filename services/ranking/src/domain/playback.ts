import { canBeStruck, evolve, withAnswer, type PlayerRecord, type RecordEvent, type VersionRange } from './record';

/** Tells whether any of the ranges holds a version. Ask in ascending order. */
export function namedBy(ranges: VersionRange[]): (version: number) => boolean {
  const ahead = [...ranges].sort((a, b) => b.first - a.first);
  return (version) => {
    while ((ahead.at(-1)?.last ?? Infinity) < version) ahead.pop();
    return (ahead.at(-1)?.first ?? Infinity) <= version;
  };
}

/** One player's strikes, and when each stood. */
export class StrikeHistory {
  private readonly strikes = new Map<number, { from: number; until: number; ranges: VersionRange[] }>();

  note(event: RecordEvent): void {
    if (event.type === 'struck') {
      this.strikes.set(event.version, { from: event.time, until: Infinity, ranges: event.ranges });
    } else if (event.type === 'strikeUndone') {
      const strike = this.strikes.get(event.strikeVersion);
      if (strike) strike.until = event.time;
    }
  }

  /** The versions that were struck at a moment. */
  rangesAt(moment: number): VersionRange[] {
    const standing = [...this.strikes.values()].filter(({ from, until }) => from <= moment && moment < until);
    return standing.flatMap(({ ranges }) => ranges);
  }
}

/** Folds one player's stream, with the struck versions known beforehand, and keeps the record of each moment. */
export class Playback {
  private readonly passed: PlayerRecord[] = [];
  private readonly isStruck: ((version: number) => boolean) | undefined;

  constructor(
    public record: PlayerRecord,
    /** In ascending order. */
    private readonly moments: readonly number[],
    struck?: VersionRange[],
  ) {
    this.isStruck = struck && namedBy(struck);
  }

  apply(event: RecordEvent): void {
    while (event.time > (this.moments[this.passed.length] ?? Infinity)) this.passed.push(this.record);
    const struck = canBeStruck(event) && this.isStruck?.(event.version);
    this.record = struck ? withAnswer(this.record, event, true) : evolve(this.record, event);
  }

  /** The record at one of the moments, by its index. */
  at(index: number): PlayerRecord {
    return this.passed[index] ?? this.record;
  }
}
