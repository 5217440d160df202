import { LISTS } from '@chessdrills/drills';
import { doublingsIn } from '../domain/resets';
import { scoreIn, type Score } from '../domain/scores';
import { isList, TABLES, type Table } from '../domain/tables';
import type { PlayerRows } from './player-rows';

const at = (time: number) => new Date(time).toISOString();

function sayScore(table: Table, score?: Score): string {
  if (!score) return isList(table) ? 'no answers' : 'no guesses';
  const { answers, millis, error, points, reachedAt } = score;
  const sums = isList(table) ? `answers, ${millis} ms, error ${error}` : `guesses, ${points} points`;
  return `${answers} ${sums}, last at ${at(reachedAt)}`;
}

const sayUntil = (until?: number) =>
  until === undefined ? 'not a member' : until === Infinity ? 'a member with no end' : `a member until ${at(until)}`;

const movesOf = (table: Table) => table.replace(/^\D+/, '');
const nameOf = (table: Table) => (isList(table) ? `${table} list` : `points table for ${movesOf(table)} moves`);

type Fact = [view: string, subject: string, say: (rows: PlayerRows) => string];

/** What is compared. Each is put in words that leave out no number, so equal words mean equal facts. */
const FACTS: Fact[] = [
  ...TABLES.flatMap((table): Fact[] => {
    const name = nameOf(table);
    const own = isList(table) ? `own standing on the ${name}` : `own points for ${movesOf(table)} moves`;
    return [
      ['scores', name, (held) => sayScore(table, held.scores[table])],
      ['scores', own, ({ record }) => sayScore(table, scoreIn(record, table))],
      [
        'scores',
        `doublings of the answers needed in the ${name}`,
        (held) => String(held.scores[table]?.doublings ?? doublingsIn(held.record, table)),
      ],
      [
        'scores',
        `resets that count in the ${name}`,
        ({ record }) => record.resets?.[table]?.times.map(at).join(', ') || 'none',
      ],
    ];
  }),
  ...LISTS.flatMap((list): Fact[] => [
    ['scores', `struck answers on the ${list} list`, ({ record }) => String(record[list].struck)],
    ['scores', `version of the last ${list} reset`, ({ record }) => String(record[list].resetAt)],
  ]),
  ['scores', 'ranked answers kept', (held) => String(held.answers)],
  ['scores', 'listing', (held) => (held.unlisted ? 'unlisted' : 'not unlisted')],
  ['scores', 'flag', ({ record: { flag } }) => (flag ? `from ${at(flag.from)} to ${at(flag.to)}` : 'none')],
  ['scores', 'withholding', (held) => (held.flagged ? 'withheld' : 'not withheld')],
  ['members', 'membership', (held) => sayUntil(held.memberUntil)],
  ['suspensions', 'suspension', (held) => (held.suspended ? 'suspended' : 'not suspended')],
];

const monthFacts = (month: string) =>
  TABLES.map((table): Fact => [
    'scores',
    `${nameOf(table)} of ${month}`,
    (held) => sayScore(table, held.months[month]?.[table]),
  ]);

export function differencesBetween(live: PlayerRows, replayed: PlayerRows) {
  const months = Object.keys({ ...live.months, ...replayed.months }).sort();
  return [...FACTS, ...months.flatMap(monthFacts)]
    .map(([view, subject, say]) => ({ view, subject, live: say(live), replayed: say(replayed) }))
    .filter((fact) => fact.live !== fact.replayed);
}
