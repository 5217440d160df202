import { plainRules, rulesMessage } from '@chessdrills/contracts/list-rules';
import type { RuleChanges, TableSummary, TableTerms, WhatIf } from '@chessdrills/contracts/ranking';
import { TABLE } from '@chessdrills/contracts/spellings';
import type { ListRules } from '@chessdrills/drills';
import { withoutResets, type PlayerRecord } from '../domain/record';
import { byRank, rulesOf, type Terms } from '../domain/standings';
import type { Table } from '../domain/tables';
import type { Fold } from './fold';
import { foldMarkedAgain } from './mark-again';
import { contenderIn, foldOf, placeMessage, REPLAYED_TABLES, type Outcome, type StoredRow, type Task } from './task';

function changed(rules: ListRules, changes: RuleChanges | undefined): ListRules {
  const real = rulesMessage(rules);
  return plainRules({
    penaltySeconds: changes?.penaltySeconds ?? real.penaltySeconds,
    minAnswers: changes?.minAnswers ?? real.minAnswers,
    maxMeanError: changes?.maxMeanError ?? real.maxMeanError,
  });
}

/** One table, under one set of terms. `suppose` changes each record first. */
function ranked(
  { roster, moment, month }: Task,
  { players }: Fold,
  table: Table,
  terms: Terms,
  suppose = (record: PlayerRecord) => record,
) {
  const rules = rulesOf(table, terms, month);
  const contenders = new Map(
    [...players].map(([id, player]) => [
      id,
      contenderIn(table, rules, id, suppose(player.record()), roster.eligibility(id, moment)),
    ]),
  );
  const listed = [...contenders.values()]
    .flatMap((contender) => (contender?.listed ? contender : []))
    .sort(byRank(rules));
  const ranks = new Map(listed.map(({ playerId }, index) => [playerId, index + 1]));
  const shown =
    rules.scoredBy === 'efficiency'
      ? { rules: rulesMessage(rules) }
      : { rules: undefined, minGuesses: rules.minAnswers };
  return {
    order: [...ranks.keys()],
    terms: { listed: listed.length, ...shown } satisfies TableTerms,
    placeOf: (id: string) => placeMessage(rules, contenders.get(id), ranks.get(id)),
  };
}
type Ranked = ReturnType<typeof ranked>;

function sideBySide(
  table: TableSummary['table'],
  real: Ranked,
  whatIf: Ranked,
): { summary: TableSummary; rows: StoredRow[] } {
  const rows = [...new Set([...whatIf.order, ...real.order])].map((playerId) => {
    const [was, would] = [real.placeOf(playerId), whatIf.placeOf(playerId)];
    return { playerId, real: was, whatIf: would, movement: was.rank && would.rank && was.rank - would.rank };
  });
  const summary = {
    table,
    real: real.terms,
    whatIf: whatIf.terms,
    moved: rows.filter(({ movement }) => movement).length,
    joined: rows.length - real.order.length,
    left: rows.length - whatIf.order.length,
  };
  return { summary, rows };
}

/** The lists and points tables at a moment, as they stood and as they would have. */
export async function replayLists(task: Task, whatIf: WhatIf): Promise<Outcome> {
  const { moment, month } = task;
  const played = await foldOf(task);
  const { fold, marksChanged } = whatIf.markAgain ? await foldMarkedAgain(task) : { fold: played, marksChanged: 0 };
  const real = task.termsAt(moment, month);
  const supposed = {
    ...real,
    normal: changed(real.normal, whatIf.normal),
    blitz: changed(real.blitz, whatIf.blitz),
    minGuesses: whatIf.minGuesses,
  };
  const tables = REPLAYED_TABLES.map((table) => ({
    table,
    ...sideBySide(
      TABLE.value(table),
      ranked(task, played, table, real),
      ranked(task, fold, table, supposed, whatIf.ignoreResets ? withoutResets : undefined),
    ),
  }));
  const firstTime = played.first < Infinity ? new Date(played.first) : undefined;
  return {
    result: { $case: 'lists', value: { tables: tables.map(({ summary }) => summary), firstTime, marksChanged } },
    rows: tables.map(({ table, rows }) => [table, rows]),
  };
}
