import { evolve, isRankedAnswer, type PlayerRecord, type RecordEvent, type StruckRange } from './record';
import type { Answer } from './scores';

/** Tells whether any of the ranges holds a version. Ask in ascending order. */
function namedBy(ranges: StruckRange[]): (version: number) => boolean {
  const ahead = [...ranges].sort((a, b) => b.first - a.first);
  return (version) => {
    while ((ahead.at(-1)?.last ?? Infinity) < version) ahead.pop();
    return (ahead.at(-1)?.first ?? Infinity) <= version;
  };
}

/** Tells whether the ranges strike an answer or a guess. Ask in ascending order. */
export function struckBy(ranges: StruckRange[]): (answer: Answer) => boolean {
  const [answers, guesses] = [namedBy(ranges), namedBy(ranges.filter(({ includesGuesses }) => includesGuesses))];
  return ({ table, version }) => (table ? guesses : answers)(version);
}

/** One player's strikes, and when each stood. */
export class StrikeHistory {
  private readonly strikes = new Map<number, { from: number; until: number; ranges: StruckRange[] }>();

  constructor(events: RecordEvent[] = []) {
    for (const event of events) this.note(event);
  }

  note(event: RecordEvent): void {
    if (event.type === 'struck') {
      this.strikes.set(event.version, { from: event.time, until: Infinity, ranges: event.ranges });
    } else if (event.type === 'strikeUndone') {
      const strike = this.strikes.get(event.strikeVersion);
      if (strike) strike.until = event.time;
    }
  }

  /** The versions that were struck at a moment. */
  rangesAt(moment: number): StruckRange[] {
    const standing = [...this.strikes.values()].filter(({ from, until }) => from <= moment && moment < until);
    return standing.flatMap(({ ranges }) => ranges);
  }
}

/** Folds one player's stream, with the struck versions known beforehand, and keeps the record of each moment. */
export class Playback {
  private readonly passed: PlayerRecord[] = [];
  private readonly isStruck: ((answer: Answer) => boolean) | undefined;

  constructor(
    public record: PlayerRecord,
    /** In ascending order. */
    private readonly moments: readonly number[],
    struck?: StruckRange[],
  ) {
    this.isStruck = struck && struckBy(struck);
  }

  apply(event: RecordEvent): void {
    while (event.time > (this.moments[this.passed.length] ?? Infinity)) this.passed.push(this.record);
    this.record = evolve(this.record, event, isRankedAnswer(event) && this.isStruck?.(event));
  }

  /** The record at one of the moments, by its index. */
  at(index: number): PlayerRecord {
    return this.passed[index] ?? this.record;
  }
}
