import { mistakeQuestion } from '@chessdrills/content/course/mistake-examples';
import { MISTAKE_LESSON } from '@chessdrills/content/course/mistake-lesson';
import { acceptedMoves } from '@chessdrills/drills/cards/card';
import { explainMistake } from '@chessdrills/drills/drills/mistake/explain';
import { framesOf, sceneOf } from '../tactics/scene';
import { partShown, partsOf } from './parts';

const [MATED, MISSED] = MISTAKE_LESSON.examples.map(mistakeQuestion);

function answered(given: string, question = MATED) {
  const solution = { ...explainMistake(question, given), error: acceptedMoves(question).includes(given) ? 0 : 1 };
  const parts = partsOf(question.fen, solution);
  return { parts, shown: (chosen: number | null) => partShown(parts, chosen, solution) };
}

test('the player’s move has a part of its own only if it is neither the game’s nor the best', () => {
  const labels = (given: string) => answered(given).parts.map(({ label, isRight }) => `${isRight ? '+' : '-'}${label}`);
  expect(labels('Qe7')).toEqual(['-Game Nf6', '+Your Qe7', '+Best g6']);
  expect(labels('a6')).toEqual(['-Game Nf6', '-Your a6', '+Best g6']);
  for (const given of ['g6', 'Nf6', '']) expect(labels(given)).toEqual(['-Game Nf6', '+Best g6']);
});

test('the game’s move is punished after the player’s own has been seen, and from the question when it is chosen', () => {
  const starts = ['g6', '', 'Nf6'].map((given) => answered(given).shown(null)?.playing.from);
  expect(starts).toEqual([-2, -1, 0]);
  expect(answered('g6').shown(0)).toMatchObject({ line: { moves: ['Qxf7#'] }, playing: { from: -1, to: 1 } });
});

test('a missed win comes to rest before the game’s move, where its arrows are', () => {
  const [game, best] = answered('', MISSED).parts;
  expect(game).toMatchObject({ motifs: ['missed', 'fork'], line: { moves: [] }, playing: { restAt: -1 } });
  expect([best.scene.move, ...best.line.moves].slice(0, 3)).toEqual(['Qa4+', 'Nc6', 'Qxe4']);
});

test('a question is the player’s to move in, after the opponent’s last move if there was one', () => {
  const { fen, previousFen } = MATED;
  const scene = sceneOf({ ...MATED, drill: 'mistake' });
  expect(scene).toMatchObject({ player: 'black', before: { fen: previousFen }, after: { fen, move: ['d1', 'h5'] } });
  expect(framesOf(scene, ['g6']).at(-1)?.move).toEqual(['g7', 'g6']);
  expect(sceneOf({ drill: 'mistake', fen })).toMatchObject({ move: '', before: { fen }, after: { fen } });
});
