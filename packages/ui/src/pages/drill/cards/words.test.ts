import type { CardsDue } from '@chessdrills/contracts/http';
import { cardsLeftText, originText } from './words';

test('a move is called the player’s own only if they played it', () => {
  const game = { white: 'Anna', black: 'Me', side: 'black' as const, moves: ['e4', 'e5', 'Qh5', 'g6'] };
  expect(originText(game, 4, 'g6')).toBe('You played g6 yourself, against Anna.');
  expect(originText(game, 4, 'Nc6')).toBe('You had this position against Anna, and played g6.');
  expect(originText({ ...game, white: '' }, 4, 'g6')).toBe('You played g6 yourself, in one of your games.');
});

test('a summary tells of due cards, then of new ones, and otherwise of when the next is due', () => {
  const none = { cards: 9, dropped: 0, paired: 2, due: 0, dueAsSafe: 0, fresh: 0, freshToday: 0, games: 3, waiting: 0 };
  const text = (cards: Partial<CardsDue>, hasMisses = false) =>
    cardsLeftText(
      { ...none, nextDue: '2027-01-04T12:00:00Z', ...cards },
      hasMisses,
      Date.parse('2027-01-02T12:00:00Z'),
    );
  expect([text({ due: 1, dueAsSafe: 1, fresh: 4 }), text({ fresh: 1 }), text({}), text({ nextDue: null })]).toEqual([
    '2 more cards are due.',
    '1 new card is waiting.',
    'Your next card is due in 2 days.',
    '',
  ]);
  expect(text({}, true)).toBe('Any card that you missed comes back soon.');
});
