import { present } from '@chessdrills/contracts/present';
import type { CoursePoint, CourseQuery, Spell } from '@chessdrills/contracts/ranking';
import { TABLE } from '@chessdrills/contracts/spellings';
import { listsOf, type List } from '@chessdrills/drills';
import { Playback, StrikeHistory } from '../domain/playback';
import { NEW_RECORD, type PlayerRecord } from '../domain/record';
import { byRank, rulesOf } from '../domain/standings';
import type { Table } from '../domain/tables';
import type { Fold } from './fold';
import type { Change } from './logs';
import { contenderIn, foldsAt, placeMessage, REPLAYED_TABLES, type Outcome, type Task } from './task';

const STEPS = 20;
const MOST_RESETS = 20;

async function* ownEvents({ logs, moment }: Task, playerId: string): AsyncGenerator<Change> {
  for await (const { changes } of logs.changes({ playerId })) yield* changes.filter(({ time }) => time <= moment);
}

/** The times to plot: even steps in time, even steps in the member's play, and the instant before each late reset. */
async function planChart(task: Task, playerId: string) {
  const strikes = new StrikeHistory();
  const resets: number[] = [];
  let [sample, stride, seen] = [[] as number[], 1, 0];
  for await (const change of ownEvents(task, playerId)) {
    const { time } = change;
    strikes.note(change);
    if (change.type === 'reset' && resets.push(time - 1) > MOST_RESETS) resets.shift();
    if (seen++ % stride === 0) sample.push(time);
    if (sample.length > STEPS * 1.5) [sample, stride] = [sample.filter((_, index) => index % 2 === 0), stride * 2];
  }
  const [first] = sample;
  if (first === undefined) return undefined;
  const steps = Array.from(
    { length: STEPS },
    (_, step) => task.moment - Math.round(((task.moment - first) * step) / STEPS),
  );
  return { first, strikes, moments: [...new Set([...sample, ...steps, ...resets])].sort((a, b) => a - b) };
}
type ChartPlan = NonNullable<Awaited<ReturnType<typeof planChart>>>;

/** The time between two resets of a list, with the record as it ended. */
interface ResetPeriod {
  list: List;
  start: number;
  end?: number;
  record: PlayerRecord;
}

async function periodsOf(task: Task, playerId: string, { first, strikes }: ChartPlan): Promise<ResetPeriod[]> {
  const playback = new Playback(NEW_RECORD, [], strikes.rangesAt(task.moment));
  const starts = { normal: first, blitz: first };
  const ended: ResetPeriod[][] = [];
  const period = (list: List, end?: number) => ({ list, start: starts[list], end, record: playback.record });
  for await (const change of ownEvents(task, playerId)) {
    if (change.type === 'reset') {
      if (ended.push(listsOf(change.lists).map((list) => period(list, change.time))) > MOST_RESETS) ended.shift();
      for (const list of listsOf(change.lists)) starts[list] = change.time;
    }
    playback.apply(change);
  }
  return [...ended.flat(), period('normal'), period('blitz')];
}

function chartPoints(task: Task, table: Table, playerId: string, { players }: Fold, moments: number[]) {
  return moments.map((moment, index): CoursePoint => {
    const rules = rulesOf(table, task.termsAt(moment));
    const contender = (id: string) => {
      const record = players.get(id)?.record(index);
      return record && contenderIn(table, rules, id, record, task.roster.eligibility(id, moment));
    };
    const own = contender(playerId);
    const ahead = own?.listed
      ? [...players.keys()].map(contender).filter((other) => other?.listed && byRank(rules)(other, own) < 0)
      : undefined;
    return { time: new Date(moment), place: placeMessage(rules, own, ahead && ahead.length + 1) };
  });
}

function spellMessage(
  task: Task,
  playerId: string,
  points: CoursePoint[],
  { list, start, end, record }: ResetPeriod,
): Spell {
  const rules = rulesOf(list, task.termsAt(task.moment));
  const last = end === undefined ? task.moment : end - 1;
  const rank = points.find(({ time }) => present(time).getTime() === last)?.place?.rank;
  const contender = contenderIn(list, rules, playerId, record, task.roster.eligibility(playerId, last));
  return {
    startTime: new Date(start),
    endTime: end === undefined ? undefined : new Date(end),
    place: placeMessage(rules, contender, contender && rank),
  };
}

/** A member's score and rank over time. A rank depends on everyone, so everyone is folded to each time. */
export async function replayCourse(task: Task, { playerId }: CourseQuery): Promise<Outcome> {
  const chart = await planChart(task, playerId);
  const moments = chart?.moments ?? [];
  const periods = chart ? await periodsOf(task, playerId, chart) : [];
  const charts = REPLAYED_TABLES.map((table) => ({ table, points: [] as CoursePoint[] }));
  for await (const part of chart ? foldsAt(task, moments) : []) {
    for (const { table, points } of charts) points.push(...chartPoints(task, table, playerId, part.fold, part.moments));
  }
  const tables = charts.map(({ table, points }) => {
    const own = periods.filter(({ list }) => list === table);
    return {
      table: TABLE.value(table),
      points,
      spells: own.map((period) => spellMessage(task, playerId, points, period)),
    };
  });
  return { result: { $case: 'course', value: { username: '', simulated: false, tables } } };
}
