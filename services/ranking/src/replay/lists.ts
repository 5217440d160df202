import { plainRules, rulesMessage } from '@chessdrills/contracts/list-rules';
import type { RuleChanges, TableSummary, TableTerms, WhatIf } from '@chessdrills/contracts/ranking';
import { TABLE } from '@chessdrills/contracts/spellings';
import type { ListRules } from '@chessdrills/drills';
import { byRank, rulesOf, type Terms } from '../domain/standings';
import type { Table } from '../domain/tables';
import { foldPlayers, FOR_TABLES, type FoldedPlayer, type Interpretation } from './fold';
import { markedAgain } from './mark-again';
import { contenderIn, placeMessage, REPLAYED_TABLES, type Outcome, type StoredRow, type Task } from './task';

function changed(rules: ListRules, changes: RuleChanges | undefined): ListRules {
  const real = rulesMessage(rules);
  return plainRules({
    penaltySeconds: changes?.penaltySeconds ?? real.penaltySeconds,
    minAnswers: changes?.minAnswers ?? real.minAnswers,
    maxMeanError: changes?.maxMeanError ?? real.maxMeanError,
  });
}

function underWhatIf(real: Interpretation, { ignoreResets, markAgain }: WhatIf): Interpretation {
  return {
    start: real.start,
    read(event) {
      const change = real.read(event);
      if (!change || (ignoreResets && change.type === 'reset')) return undefined;
      return markAgain ? markedAgain(event) : change;
    },
  };
}

/** One table, under one interpretation and one set of terms. */
function ranked(
  { roster, moment, month }: Task,
  players: Map<string, FoldedPlayer>,
  table: Table,
  terms: Terms,
  interpretation = 0,
) {
  const rules = rulesOf(table, terms, month);
  const contenders = new Map(
    [...players].map(([id, player]) => [
      id,
      contenderIn(table, rules, id, player.record(interpretation), roster.eligibility(id, moment)),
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
  const { logs, roster, moment, month } = task;
  const asPlayed = month ? { ...FOR_TABLES, start: { ...FOR_TABLES.start, months: {} } } : FOR_TABLES;
  // Other rules alone need no second fold, as they are applied to the sums afterwards.
  const interpretations =
    whatIf.ignoreResets || whatIf.markAgain ? [asPlayed, underWhatIf(asPlayed, whatIf)] : [asPlayed];
  let [first, marksChanged] = [Infinity, 0];
  const players = await foldPlayers(logs, {
    moments: [moment],
    interpretations,
    leftOut: roster.erased,
    observe(event) {
      first = Math.min(first, event.time);
      if (whatIf.markAgain && event.time <= moment && markedAgain(event) !== event.change) marksChanged++;
    },
  });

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
      ranked(task, players, table, real),
      ranked(task, players, table, supposed, interpretations.length - 1),
    ),
  }));
  const firstTime = first < Infinity ? new Date(first) : undefined;
  return {
    result: { $case: 'lists', value: { tables: tables.map(({ summary }) => summary), firstTime, marksChanged } },
    rows: tables.map(({ table, rows }) => [table, rows]),
  };
}
