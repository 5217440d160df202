import { earlierName } from '../src/backup/earlier-copy';

test.each([
  ['chessdrills-practice.html', undefined],
  ['chessdrills-practice(1).html', 'chessdrills-practice.html'],
  ['chessdrills-practice(3).html', 'chessdrills-practice(2).html'],
  ['chessdrills-practice (2).html', 'chessdrills-practice (1).html'],
  ['chessdrills-practice-2.html', 'chessdrills-practice.html'],
  ['drills-2027.html', undefined],
])('the download before %s is %s', (name, earlier) => {
  expect(earlierName(name)).toBe(earlier);
});
