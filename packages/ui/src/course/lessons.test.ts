import { LESSONS } from '@chessdrills/content/course/lessons';
import { lessonsDue } from '@chessdrills/content/course/levels';
import { explainSquare, IDEAS } from '@chessdrills/drills';
import { expect, test } from '@jest/globals';

test.each(IDEAS)('the lesson on %s opens on an example of that idea, and its other examples differ', (idea) => {
  const explained = LESSONS[idea].examples.map(({ fen, square }) => explainSquare(fen, square));
  expect(explained[0]?.ideas).toContain(idea);
  expect(new Set(explained.map(({ pieces }) => pieces.map(({ reason }) => reason).join())).size).toBe(explained.length);
});

test('a level opens with its own lessons and any that were jumped over', () => {
  expect(lessonsDue(1, [])).toEqual(['direct']);
  expect(lessonsDue(3, ['direct'])).toEqual(['xray', 'pin']);
  expect(lessonsDue(2, ['direct', 'xray'])).toEqual([]);
});
