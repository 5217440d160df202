import { present } from '@chessdrills/contracts/present';
import type { ReplayRow, TableTerms } from '@chessdrills/contracts/ranking';
import { groupsOf } from '@chessdrills/contracts/replay-export';
import { TABLE } from '@chessdrills/contracts/spellings';
import { showProgress } from '../progress';
import { connect, type Connection } from './connection';
import { ANSWERS, COURSE, DIFFERENCES, EVENTS, GROUPS, HISTORY, minuteOf, rowLayout } from './layouts';
import { filterIn, timeIn, whatIfIn, type Options } from './options';
import { print, printable, tell, type Layout } from './print';
import { memberId, pagesOf, runReplay } from './requests';
import { STUDY_TASKS } from './studies';

/** As a shell reports a command that Ctrl-C ended. */
const INTERRUPTED = 130;

function termsText({ listed, rules, minGuesses }: TableTerms): string {
  if (!rules) return `${listed} listed, from ${minGuesses} guesses`;
  const { penaltySeconds, minAnswers, maxMeanError } = rules;
  return `${listed} listed; penalty ${penaltySeconds} s, from ${minAnswers} answers, mean error up to ${maxMeanError}`;
}

async function lists(server: Connection, options: Options) {
  const [table, whatIf] = [TABLE.value(options.list), whatIfIn(options)];
  const when = { moment: timeIn(options, 'at'), month: options.month, fromStart: options.fromStart };
  const { id, moment, result } = await runReplay(server, 'lists', whatIf ?? {}, when);
  const summary = present(result.tables.find((each) => each.table === table));
  const list = options.month ? `${options.list} list of ${options.month}` : `${options.list} list`;
  tell(`The ${list} at ${minuteOf(moment)} UTC: ${termsText(present(summary.real))}.`);
  if (whatIf) {
    tell(`What if: ${termsText(present(summary.whatIf))}.`);
    tell(`Moved: ${summary.moved}. Joined: ${summary.joined}. Left: ${summary.left}.`);
    if (whatIf.markAgain) tell(`Marks changed: ${result.marksChanged}.`);
  }
  const rows: ReplayRow[] = [];
  const read = (page: object) => server.replays.listReplayRows({ id, table, ...page });
  for await (const page of pagesOf(read, (found) => found.rows)) rows.push(...page);
  await print(options, rowLayout(!summary.real?.rules, Boolean(whatIf)), [rows]);
}

async function course(server: Connection, options: Options) {
  const playerId = await memberId(server, options.member);
  const { result } = await runReplay(server, 'course', { playerId }, { moment: timeIn(options, 'at') });
  const played = result.tables.filter(({ points }) => points.some(({ place }) => place?.score ?? place?.points));
  const rows = played.flatMap(({ table, points }) => points.map((point) => ({ list: TABLE.word(table), ...point })));
  await print(options, COURSE, [rows]);
}

async function history(server: Connection, options: Options) {
  const query = {
    playerId: await memberId(server, options.member),
    drill: options.drill,
    moment: timeIn(options, 'at'),
  };
  const read = (page: object) => server.histories.listHistory({ ...query, ...page });
  const pages = pagesOf(read, ({ entries }) => entries);
  await print(options, HISTORY, pages);
}

async function statistics(server: Connection, options: Options) {
  const filter = { ...filterIn(options), playerId: await memberId(server, options.member) };
  const { result } = await runReplay(server, 'statistics', filter, { moment: timeIn(options, 'at') });
  await print(options, GROUPS, [groupsOf(result)]);
}

async function printExport<Batch, Item>(
  options: Options,
  layout: Layout<Item>,
  batches: AsyncIterable<Batch>,
  itemsIn: (batch: Batch) => Item[],
) {
  async function* pages(show?: (progress: string) => void) {
    let count = 0;
    for await (const batch of batches) {
      show?.(`${(count += itemsIn(batch).length).toLocaleString('en')} rows`);
      yield itemsIn(batch);
    }
  }
  // On a terminal the rows are their own progress.
  if (process.stdout.isTTY) await print(options, layout, pages());
  else await showProgress('Exporting…', (show) => print(options, layout, pages(show)));
}

async function answers(server: Connection, options: Options) {
  const filter = { ...filterIn(options), playerId: await memberId(server, options.member) };
  const batches = server.histories.exportAnswers({ filter, moment: timeIn(options, 'at') });
  await printExport(options, ANSWERS, batches, (batch) => batch.answers);
}

function events(server: Connection, options: Options) {
  const batches = server.histories.exportEvents({ moment: timeIn(options, 'at') });
  return printExport(options, EVENTS, batches, (batch) => batch.events);
}

async function verify(server: Connection, options: Options) {
  const { players, differences, truncated } = (await runReplay(server, 'verification', {})).result;
  tell(`Players compared: ${players}. Differences: ${differences.length}${truncated ? ' or more' : ''}.`);
  await print(options, DIFFERENCES, [differences]);
  return differences.length > 0 ? 1 : 0;
}

const TASKS = { lists, course, history, statistics, answers, events, verify, ...STUDY_TASKS };
export type Task = keyof typeof TASKS;

/** Returns the exit status. */
export async function replay(task: Task, options: Options): Promise<number> {
  const interruption = new AbortController();
  const server = connect(options, interruption.signal);
  process.once('SIGINT', () => interruption.abort());
  try {
    return (await TASKS[task](server, options)) ?? 0;
  } catch (cause) {
    if (!interruption.signal.aborted) throw new Error(printable((cause as Error).message), { cause });
    tell('Cancelled.');
    return INTERRUPTED;
  } finally {
    server.close();
  }
}
