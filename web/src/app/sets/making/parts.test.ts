import type { SetPart } from '@chessdrills/contracts/http';
import { dayOf, endOfDay } from '../due-day';
import { countOf, draftPart, partAtFault, toPart } from './parts';

test('a part sends only the choices that its drill has', () => {
  const chosen = { count: 2, level: 4, library: 'club', quadrant: true };
  expect(toPart({ ...chosen, drill: 'count' })).toEqual({ drill: 'count', count: 2, level: 4, library: 'club' });
  expect(toPart({ ...chosen, drill: 'safe' })).toEqual({ drill: 'safe', count: 2, library: 'club' });
  expect(toPart({ ...chosen, drill: 'board' })).toEqual({ drill: 'board', count: 2, library: 'club', quadrant: true });
  expect(toPart({ ...chosen, drill: 'mistake' })).toEqual({ drill: 'mistake', count: 2 });
});

test('an empty or negative count adds nothing to the total', () => {
  expect(countOf([draftPart('safe', NaN), draftPart('count', -2), draftPart('threat', 7)])).toBe(7);
});

test('a refusal is put beside a part only if one part stands out', () => {
  const [plain, own, mistakes]: SetPart[] = [
    { drill: 'safe' },
    { drill: 'count', library: 'club' },
    { drill: 'mistake' },
  ];
  const blamed = (reason: string, ...parts: SetPart[]) => partAtFault({ outage: false, reason, detail: '' }, parts);
  expect(blamed('NO_GAMES', plain, own, mistakes)).toBe(2);
  expect(blamed('NO_POSITIONS', plain, own, mistakes)).toBe(1);
  expect(blamed('TOO_FEW_POSITIONS', plain, mistakes)).toBe(1);
  expect(blamed('TOO_FEW_POSITIONS', own, mistakes)).toBe(-1);
  expect(blamed('TOO_MANY_SETS', own)).toBe(-1);
});

test.each(['2027-01-01', '2027-03-28', '2027-10-31'])('%s is due until the local midnight that ends it', (day) => {
  const due = endOfDay(day);
  expect(dayOf(due)).toBe(day);
  expect(new Date(Date.parse(due) + 1000).toTimeString()).toMatch(/^00:00:00/);
});
