import { disownTab, giveTabTo, keepInTab, keptInTab, sessionHasEnded } from './tab-storage';

/** What each of these people would find, in turn, of a draft that Ann left. */
function foundBy(...people) {
  return people.map((person) => {
    giveTabTo(person);
    return keptInTab('draft');
  });
}

beforeEach(() => {
  sessionStorage.clear();
  giveTabTo('ann');
  keepInTab('draft', 'private');
});

test('a draft survives a reload', () => expect(foundBy('ann')).toEqual(['private']));

test('signing out clears it for good, even if a page stores it again as it closes', () => {
  disownTab();
  keepInTab('draft', 'private');
  expect(foundBy(null, 'ann')).toEqual([null, null]);
  expect(JSON.stringify({ ...sessionStorage })).not.toContain('private');
});

test('an ended session hides it from visitors, and gives it back to its owner', () => {
  expect(foundBy(null, null)).toEqual([null, null]);
  expect(sessionHasEnded()).toBe(true);
  expect(foundBy('ann')).toEqual(['private']);
  expect(sessionHasEnded()).toBe(false);
});

test.each([[['bob', 'ann']], [[null, 'bob', 'ann']]])('another account clears it: %j', (people) => {
  expect(foundBy(...people)).toEqual(people.map(() => null));
});

test("a visitor's draft follows them into an account", () => {
  disownTab();
  giveTabTo(null);
  keepInTab('draft', 'begun before signing in');
  expect(foundBy('bob')).toEqual(['begun before signing in']);
});
