import { readConfig } from '@chessdrills/runtime';
import { lichessGameAt, lichessStudyAt, nameOn } from '../src/sites/addresses';
import { SiteSettings, userAgent } from '../src/sites/settings';

test.each([
  ['lichess', '  Ann_B ', 'Ann_B'],
  ['lichess', '@Ann-B\u200b', 'Ann-B'],
  ['lichess', 'Ann B', 'AnnB'],
  ['lichess', 'https://lichess.org/@/AnnB/perf/blitz?page=2', 'AnnB'],
  ['lichess', 'Lichess.org/@/AnnB', 'AnnB'],
  ['chesscom', 'https://www.chess.com/member/AnnB#games', 'AnnB'],
  ['chesscom', 'chess.com/de/member/annb/', 'annb'],
  ['chesscom', 'https://www.chess.com/stats/live/rapid/annb/30', 'annb'],
  ['chesscom', 'https://www.chess.com/stats/overview/annb/30', 'annb'],
])('on %s, %j is the name %s', (site, typed, name) => {
  expect(nameOn(site, typed)).toBe(name);
});

test.each(['', 'a', '..', 'a/b', 'ann?max=1', 'ann%2f', 'Müller', 'a'.repeat(31), 'example.org/@/ann', 'lichess.org'])(
  '%j is no name',
  (typed) => expect(() => nameOn('lichess', typed)).toThrow(/2 to 30 letters/),
);

test("the other site's address is called that", () => {
  expect(() => nameOn('lichess', 'chess.com/member/ann')).toThrow('is on chess.com, but you chose lichess');
});

test.each([
  ['https://lichess.org/AbCd1234', {}],
  [' lichess.org/AbCd1234/black#0 ', { orientation: 'black', ply: 0 }],
  ['https://lichess.org/AbCd1234wXyZ#31', { ply: 31 }],
  ['https://lichess.org/embed/game/AbCd1234?theme=auto#last', {}],
])('%j is a game', (typed, shown) => {
  expect(lichessGameAt(typed)).toEqual({ id: 'AbCd1234', ...shown });
});

test.each([
  'https://example.org/AbCd1234',
  'https://notlichess.org/AbCd1234',
  'lichess.org/training',
  'lichess.org/Ab',
])('%j is no game', (typed) => expect(() => lichessGameAt(typed)).toThrow(/not a lichess game/));

test('a study has an id, and may have a chapter', () => {
  expect(lichessStudyAt('lichess.org/study/AbCd1234')).toEqual({ id: 'AbCd1234' });
  expect(lichessStudyAt('https://lichess.org/study/AbCd1234/EfGh5678#3')).toEqual({
    id: 'AbCd1234',
    chapter: 'EfGh5678',
  });
  expect(() => lichessStudyAt('https://lichess.org/AbCd1234')).toThrow(/not a lichess study/);
});

describe('the settings', () => {
  const read = (environment) => readConfig(environment, SiteSettings);

  test('name the real sites unless they are set', () => {
    expect(read({})).toMatchObject({ LICHESS_URL: 'https://lichess.org', CHESSCOM_URL: 'https://api.chess.com' });
    const given = { LICHESS_URL: 'http://127.0.0.1:4000/', CHESSCOM_URL: 'off' };
    expect(read(given)).toMatchObject({ ...given, LICHESS_URL: 'http://127.0.0.1:4000' });
  });

  test.each([
    ['LICHESS_URL', 'lichess.org'],
    ['CHESSCOM_URL', 'https://user:secret@example.org'],
    ['LICHESS_TOKEN', 'secret\nword'],
    ['OPERATOR_CONTACT', 'secret'],
  ])('refuse a bad %s without repeating it', (name, value) => {
    expect(() => read({ [name]: value })).toThrow(new RegExp(`^${name}: must (?!.*secret)`));
  });

  test('say who is asking', () => {
    const given = { PUBLIC_URL: 'https://drills.example.org', OPERATOR_CONTACT: 'ann@example.org' };
    expect(userAgent(read(given))).toBe('ChessDrills/1 (+https://drills.example.org; contact: ann@example.org)');
    expect(userAgent(read({}))).toBe('ChessDrills/1 (a personal installation at http://localhost:3000)');
  });
});
