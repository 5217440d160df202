import type { List } from '@chessdrills/drills';
import type { Attempt } from './scores';

/**
 * A record is flagged when, in a run of answers on one list, nearly all are right and show the same sign. An answer
 * takes six keystrokes, and a strong player about five seconds; people's times also vary with the position.
 */
export const FLAG_RULE = { runLength: 30, suspects: 27, fastMillis: 3_000, evenPercent: 5 };

const SIGNS = ['speed', 'evenness'] as const;
export type Sign = (typeof SIGNS)[number];

export type Run = (Attempt & { time: number })[];

export interface Flag {
  /** When the first suspect answer was given, and the last. */
  from: number;
  to: number;
  /** When the first run met the rule. Absent from a record that is still to be rebuilt. */
  raisedAt?: number;
  /** The latest run that met the rule, its list and what it shows. */
  run: Run;
  list: List;
  signs: Sign[];
}

/** Adds an answer to a run. It drops the answers that too many errors follow, as they can be in no flagged run. */
export function runAfter(run: Run, latest: Run[number]): Run {
  const next = [...run.slice(1 - FLAG_RULE.runLength), latest];
  if (latest.error === 0) return next;
  const isSpoilt = next.filter(({ error }) => error > 0).length > FLAG_RULE.runLength - FLAG_RULE.suspects;
  return isSpoilt ? next.slice(next.findIndex(({ error }) => error > 0) + 1) : next;
}

function suspectsIn(run: Run): Record<Sign, Run> {
  const right = run.filter(({ error }) => error === 0);
  const median = run.map(({ millis }) => millis).sort((a, b) => a - b)[run.length >> 1] ?? 0;
  return {
    speed: right.filter(({ millis }) => millis < FLAG_RULE.fastMillis),
    evenness: right.filter(({ millis }) => Math.abs(millis - median) * 100 <= median * FLAG_RULE.evenPercent),
  };
}

/** The flag after a list's latest run. It outlasts the run, or a few slow answers would hide it. */
export function flagAfter(flag: Flag | null, list: List, run: Run): Flag | null {
  if (run.length < FLAG_RULE.runLength) return flag;
  const suspects = suspectsIn(run);
  const signs = SIGNS.filter((sign) => suspects[sign].length >= FLAG_RULE.suspects);
  if (signs.length === 0) return flag;
  const times = signs.flatMap((sign) => suspects[sign].map(({ time }) => time));
  if (flag) times.push(flag.from, flag.to);
  return {
    from: Math.min(...times),
    to: Math.max(...times),
    raisedAt: flag?.raisedAt ?? run.at(-1)?.time,
    run,
    list,
    signs,
  };
}
