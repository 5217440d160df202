import type { Period } from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import * as proto from '@chessdrills/contracts/ranking';
import { LIST, REQUIREMENT, SIGN, TABLE } from '@chessdrills/contracts/spellings';
import { efficiency, type List, type ListRules, type Totals } from '@chessdrills/drills';
import { invalid, type Db } from '@chessdrills/runtime';
import type { Flag } from '../domain/flags';
import { isMonth, monthOf } from '../domain/months';
import type { Score } from '../domain/scores';
import type { Terms } from '../domain/standings';
import type { Table } from '../domain/tables';
import { delayedAmong, type Standing } from '../views/lists';

export function listIn(request: { list: proto.List }): List {
  const list = LIST.find(request.list);
  if (!list) throw invalid('INVALID_LIST', 'Name the normal or the blitz list.');
  return list;
}

/** Undefined stands for all time. */
export function monthIn({ month }: { month?: string }, now: number): string | undefined {
  if (month === undefined) return undefined;
  if (!isMonth(month)) throw invalid('INVALID_MONTH', `Give the month as a year and a month, such as ${monthOf(now)}.`);
  if (month > monthOf(now)) throw invalid('FUTURE_MONTH', `That month has not begun. In UTC it is ${monthOf(now)}.`);
  return month;
}

export function tableMessage(table: Table): proto.Table {
  return present(Object.values(proto.Table).find((value) => TABLE.find(value) === table));
}

export function scoreMessage(totals: Totals, { penaltyMillis }: ListRules): proto.Score {
  const { answers, millis, error } = totals;
  return {
    efficiency: efficiency(totals, penaltyMillis),
    answers,
    meanSeconds: millis / (answers * 1000),
    meanError: error / answers,
  };
}

export function pointsMessage({ points, answers }: Score): proto.PointsScore {
  return { meanPoints: points / answers, guesses: answers };
}

export async function standingMessage(
  db: Db,
  playerId: string,
  rules: ListRules,
  { rank, score, missing, needed, struck }: Standing,
): Promise<proto.Standing> {
  return {
    rank,
    score: score && scoreMessage(score, rules),
    missing: missing.map(REQUIREMENT.value),
    answersNeeded: needed,
    struckAnswers: struck,
    delayed: (await delayedAmong(db, [playerId])).size > 0,
  };
}

export function pointsStandingMessage({ rank, score, missing, needed, struck }: Standing): proto.PointsStanding {
  return {
    rank,
    score: score && pointsMessage(score),
    missing: missing.map(REQUIREMENT.value),
    guessesNeeded: needed,
    struckGuesses: struck,
  };
}

export function periodMessage(from: number, to: number): Period {
  return { startTime: new Date(from), endTime: new Date(to) };
}

export function flagMessage(playerId: string, flag: Flag, { withholdsSince }: Terms): proto.Flag {
  const { from, to, raisedAt = to, run, list, signs } = flag;
  const withholdTime = withholdsSince === undefined ? undefined : new Date(Math.max(raisedAt, withholdsSince));
  return {
    playerId,
    period: periodMessage(from, to),
    run,
    list: LIST.value(list),
    signs: signs.map(SIGN.value),
    withholdTime,
  };
}
