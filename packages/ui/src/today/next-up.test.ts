import type { OpeningsDue, PlayerRecord, Sitting, Today } from '@chessdrills/contracts/http';
import { stepsOf } from './steps';
import { nextUp } from './next-up';

const RECORD: PlayerRecord = {
  defaultLists: 'both',
  personalBests: {},
  bestPoints: {},
  sitting: null,
  openRanked: null,
};
const SITTING: Sitting = { lists: 'none', level: null, errors: [0, 1], millis: 9_000, length: 10 };
const A_SITTING: Today['tasks'] = [{ task: 'sitting', done: 0, left: 10 }];

function next({
  tasks = A_SITTING,
  due = 0,
  member = false,
  ...record
}: Partial<PlayerRecord & Today & OpeningsDue> & { member?: boolean }) {
  const openings = { due, fresh: 2, cards: 9, nextDue: null, answers: 7, recalled: 7, millis: 7_000 };
  const steps = stepsOf({ streak: 1, week: [], weakSpot: 'pin', tasks }, openings, 2);
  return nextUp({ ...RECORD, ...record }, steps, member, 2);
}

test('the button leads through openings, misses and the weak spot, and then says that the day is done', () => {
  const day = (due: number, ...left: number[]) => {
    const names = ['countMisses', 'hangingMisses', 'weakSpot'] as const;
    return next({ due, tasks: names.map((task, index) => ({ task, done: 1, left: left[index] ?? 0 })) });
  };
  expect([day(3, 2, 1, 10), day(0, 2, 1, 10), day(0, 0, 1, 10), day(0, 0, 0, 10), day(0)]).toMatchObject([
    { title: 'Review 3 opening moves', path: '/openings/review' },
    { title: 'Retry 2 misses', path: '/drill/misses' },
    { title: 'Retry 1 miss in hanging pieces', path: '/drill/hanging', params: { focus: 'misses' } },
    { title: 'Train pins', path: '/drill/weak-spot' },
    { title: 'You are done for today', action: 'Play on', path: '/drill/level/2' },
  ]);
});

test('cards from the player’s games lead the day, ahead of openings', () => {
  const day = (cards: number, safeCards: number) => {
    const tasks: Today['tasks'] = [
      { task: 'cards', done: 1, left: cards },
      { task: 'safeCards', done: 0, left: safeCards },
    ];
    return next({ due: 3, tasks: [...tasks, ...A_SITTING], sitting: { ...SITTING, series: 'mistake' } });
  };
  expect([day(2, 4), day(0, 4), day(0, 0)]).toMatchObject([
    { title: 'Put right 2 mistakes from your games', path: '/drill/mistake', unfinished: undefined },
    { path: '/drill/safe', params: { focus: 'cards' }, unfinished: undefined },
    { path: '/openings/review' },
  ]);
});

test('with nothing owed it offers the usual sitting, or the one under way', () => {
  expect(next({})).toMatchObject({ path: '/drill/level/2', action: 'Start today’s training' });
  expect(next({ member: true })).toMatchObject({ title: 'Ranked: both lists', path: '/drill/ranked' });
  expect(next({ sitting: { ...SITTING, level: 3 } })).toMatchObject({ path: '/drill/level/3', unfinished: undefined });
});

test('an open ranked question comes first, in its own drill', () => {
  const openRanked = { id: '1-a', lists: 'both', series: 'result10', remainingMillis: 9_000 } as const;
  expect(next({ openRanked, due: 3 })).toMatchObject({ path: '/drill/result', params: { distance: 10 } });
});

test('a sitting of another drill is offered beside the button, unless it cannot go on', () => {
  const beside = (sitting: Partial<Sitting>) => next({ sitting: { ...SITTING, ...sitting } }).unfinished;
  expect(beside({ series: 'board', length: 3 })).toMatchObject({ path: '/drill/board', detail: '2 of 3 answered.' });
  expect(beside({ series: 'hanging', focus: 'misses' })).toBeUndefined();
  expect(beside({ series: 'result5', lists: 'both' })).toBeUndefined();
});
