import fc from 'fast-check';
import { backupName, backupsAmong, coversUpgrade, outdated } from '../src/backup/rotation';

const DAY = 86_400_000;
const UPGRADE = { from: 20, to: 30 };
const kept = (backups, keep) => backups.filter((backup) => !outdated(backups, keep).includes(backup));
const folder = (entries) =>
  backupsAmong(
    entries.map(([day, upgrade]) => backupName('site', day * DAY, upgrade)),
    'site',
  );

test("only a site's own automatic backups are listed, newest first", () => {
  const [first, second] = [backupName('site', DAY), backupName('site', 2 * DAY + 1, UPGRADE)];
  const others = ['lock', 'site.backup', `${first}.partial`, `copy of ${first}`, backupName('site-b', DAY)];
  expect(backupsAmong([first, ...others, second], 'site')).toEqual([
    { name: 'site-1970-01-03T000000.001Z-before-upgrade-20-to-30.backup', time: 2 * DAY + 1, upgrade: UPGRADE },
    { name: 'site-1970-01-02T000000.000Z.backup', time: DAY },
  ]);
});

test("an upgrade's backup pushes out no scheduled one, and goes when those of its time do", () => {
  const days = (entries) => kept(folder(entries), 2).map(({ time }) => time / DAY);
  expect(days([[1], [2], [3, UPGRADE]])).toEqual([3, 2, 1]);
  expect(days([[2], [3, UPGRADE], [4]])).toEqual([4, 3, 2]);
  expect(days([[3, UPGRADE], [4], [5]])).toEqual([5, 4]);
});

test('the newest backup always stays, and a folder holds at most twice the number to keep', () => {
  const entry = fc.tuple(fc.integer({ min: 1, max: 99 }), fc.constantFrom(undefined, UPGRADE));
  const entries = fc.uniqueArray(entry, { minLength: 1, maxLength: 30, selector: ([day]) => day });
  fc.assert(
    fc.property(entries, fc.integer({ min: 1, max: 7 }), (some, keep) => {
      const left = kept(folder(some), keep);
      const scheduled = (backups) => backups.filter(({ upgrade }) => !upgrade);
      expect(left[0]).toEqual(folder(some)[0]);
      expect(left.length).toBeLessThanOrEqual(2 * keep);
      expect(scheduled(left)).toEqual(scheduled(folder(some)).slice(0, keep));
    }),
    { seed: 1 },
  );
});

test('an upgrade has one backup however many starts it takes, and another if it is undone and made again', () => {
  const [backup] = folder([[1, UPGRADE]]);
  expect(coversUpgrade(backup, UPGRADE, DAY + 5_000)).toBe(true);
  expect(coversUpgrade(backup, { from: 24, to: 30 }, 3 * DAY)).toBe(true);
  expect(coversUpgrade(backup, UPGRADE, 3 * DAY)).toBe(false);
  expect(coversUpgrade(backup, { from: 30, to: 31 }, DAY + 5_000)).toBe(false);
  expect(coversUpgrade(folder([[1]])[0], UPGRADE, DAY + 5_000)).toBe(false);
});
