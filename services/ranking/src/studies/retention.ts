import type { Figure } from '@chessdrills/contracts/ranking';
import { SITTING_LENGTH } from '@chessdrills/drills';
import { DAY_MILLIS, dayOf } from '@chessdrills/runtime';
import { monthOf } from '../domain/months';
import type { Task } from '../replay/task';
import { isPlay } from '../views/activity';
import { chanceOfGap, less, shareEstimate, shareOf, sumOf, type Tally } from './estimates';
import { figure, judged, type Tested } from './figures';
import { visitsBefore } from './visits';

const LEAST_ACCOUNTS = 10;
/** Days since sign-up, from the first up to the second. An account counts only once the window has closed for it. */
const WINDOWS = { day: [1, 2], week: [7, 14], month: [30, 60] } as const;
type Window = keyof typeof WINDOWS;
const WINDOW_NAMES = Object.keys(WINDOWS) as Window[];

interface Account {
  openedAt: number;
  cohort: string;
  firstDayAnswers: number;
  cameBack: Set<Window>;
  played: boolean;
  joinedAt?: number;
  paid: boolean;
}

async function readAccounts({ logs, roster, moment }: Task): Promise<Account[]> {
  const accounts = new Map<string, Account>();
  for (const [id, openedAt] of roster.people) {
    if (openedAt > moment) continue;
    const [joinedAt, paid] = [
      roster.memberships(id, moment)[0]?.time,
      (roster.firstPaid.get(id) ?? Infinity) <= moment,
    ];
    const play = { firstDayAnswers: 0, cameBack: new Set<Window>(), played: false };
    accounts.set(id, { openedAt, cohort: monthOf(openedAt), joinedAt, paid, ...play });
  }
  for await (const { changes } of logs.changes()) {
    for (const change of changes) {
      const account = accounts.get(change.playerId);
      if (!account || change.time > moment || !isPlay(change)) continue;
      const days = (change.time - account.openedAt) / DAY_MILLIS;
      account.played = true;
      if (days < 1) account.firstDayAnswers++;
      for (const name of WINDOW_NAMES)
        if (WINDOWS[name][0] <= days && days < WINDOWS[name][1]) account.cameBack.add(name);
    }
  }
  return [...accounts.values()];
}

const tallyOf = (accounts: Account[], isHit: (account: Account) => boolean): Tally => ({
  trials: accounts.length,
  hits: accounts.filter(isHit).length,
});

function shareFigure(about: Pick<Figure, 'measure' | 'subject' | 'group'>, tally: Tally, players = tally.trials) {
  const estimate = tally.trials >= Math.max(LEAST_ACCOUNTS, tally.hits) ? shareEstimate(tally) : undefined;
  return figure({ ...about, count: tally.trials, players, estimate });
}

const hasJoined = ({ joinedAt }: Account) => joinedAt !== undefined;
const joinedAtOnce = ({ joinedAt = Infinity, openedAt }: Account) => joinedAt < openedAt + DAY_MILLIS;

/** By what they did on their first day. */
const FIRST_DAYS: Record<string, (account: Account) => boolean> = {
  noAnswer: ({ firstDayAnswers }) => firstDayAnswers === 0,
  fewAnswers: ({ firstDayAnswers }) => firstDayAnswers > 0 && firstDayAnswers < SITTING_LENGTH,
  fullSitting: ({ firstDayAnswers }) => firstDayAnswers >= SITTING_LENGTH,
  joinedAtOnce,
  notJoined: (account) => !joinedAtOnce(account),
};
const STEPS: Record<string, (account: Account) => boolean> = {
  played: ({ played }) => played,
  joined: hasJoined,
  paid: ({ paid }) => paid,
};

type Group = [name: string, holds: (account: Account) => boolean];

function returnFigures(accounts: Account[], groups: Group[], window: Window, moment: number): Tested[] {
  const due = accounts.filter(({ openedAt }) => openedAt + WINDOWS[window][1] * DAY_MILLIS <= moment);
  const cameBack = (account: Account) => account.cameBack.has(window);
  return groups.map(([group, holds]) => {
    const own = tallyOf(due.filter(holds), cameBack);
    const others = less(tallyOf(due, cameBack), own);
    const shown = shareFigure({ measure: 'return', subject: window, group }, own);
    if (!shown.estimate || others.trials < LEAST_ACCOUNTS) return { figure: shown };
    // The groups by first day mirror each other, so only a cohort is tested both ways.
    const chance =
      group in FIRST_DAYS ? chanceOfGap(own, others) : 2 * Math.min(chanceOfGap(own, others), chanceOfGap(others, own));
    return { figure: { ...shown, others: shareOf(others) }, chance };
  });
}

/** A visit is tied to no account, so these are ratios of two counts over the same days. More accounts than visits give none. */
function visitFigures(accounts: Account[], days: { day: string; visits: number }[], group: string, moment: number) {
  const isIn = (day: string) =>
    day >= (days[0]?.day ?? '9') && day < dayOf(moment) && (group === 'all' || day.startsWith(group));
  const trials = sumOf(days, ({ day, visits }) => (isIn(day) ? visits : 0));
  const opened = accounts.filter(({ openedAt }) => isIn(dayOf(openedAt)));
  return Object.entries({ signedUp: opened, joined: opened.filter(hasJoined) }).map(([subject, { length }]) =>
    shareFigure({ measure: 'conversion', subject, group }, { trials, hits: length }, length),
  );
}

/** Who answers again a day, a week and a month after signing up, and how far visitors get towards membership. */
export async function studyRetention(task: Task): Promise<Figure[]> {
  const { context, moment } = task;
  const [accounts, days] = [await readAccounts(task), await visitsBefore(context.db, moment)];
  const months = [...new Set([...accounts.map(({ cohort }) => cohort), ...days.map(({ day }) => day.slice(0, 7))])]
    .sort()
    .reverse();
  const cohorts: Group[] = [
    ['all', () => true],
    ...months.map((month): Group => [month, ({ cohort }) => cohort === month]),
  ];
  const groups = [
    ...cohorts.filter(([, holds], index) => index === 0 || accounts.some(holds)),
    ...Object.entries(FIRST_DAYS),
  ];
  const funnel = cohorts.flatMap(([group, holds]) => [
    ...visitFigures(accounts, days, group, moment),
    ...Object.entries(STEPS).map(([subject, isHit]) =>
      shareFigure({ measure: 'step', subject, group }, tallyOf(accounts.filter(holds), isHit)),
    ),
  ]);
  return [...judged(WINDOW_NAMES.flatMap((window) => returnFigures(accounts, groups, window, moment))), ...funnel];
}
