import {
  drawQuestion,
  kindsToTry,
  NONE_RETIRED,
  readShipped,
  CHECKERS,
  seededRandom,
  UNCALIBRATED,
} from '@chessdrills/drills';
import { readFileSync } from 'node:fs';

const QUESTIONS = 400;

async function questionsOf(exercise, motifs) {
  const { name, version } = CHECKERS.find((checker) => checker.name === exercise.drill);
  const all = [...readShipped(readFileSync(`data/checked/${name}.jsonl`, 'utf8'), version).values()].flat();
  const random = seededRandom(1);
  async function take({ shares }) {
    const [drawn] = kindsToTry(shares, random);
    const positions = all.filter(({ kind }) => kind === drawn);
    return positions[Math.floor(random() * positions.length)];
  }
  const rated = { ratings: {}, calibration: UNCALIBRATED };
  const sources = { take, random, rated, retired: NONE_RETIRED, ownCards: { topMotifs: async () => motifs } };
  const questions = [];
  while (questions.length < QUESTIONS) questions.push((await drawQuestion(exercise, 'none', sources)).drawn);
  return questions;
}

const share = (questions, which) => questions.filter(which).length / QUESTIONS;

test.each([
  [{ drill: 'safe' }, 'fork', 1 / 2],
  [{ drill: 'safe', level: 3 }, 'pin', 1 / 2],
  [{ drill: 'threat' }, 'hanging', 4 / 15],
])('%j draws more of a player’s %s, and as many that are safe', async (exercise, motif, safe) => {
  const [usual, steered] = [await questionsOf(exercise, []), await questionsOf(exercise, [motif])];
  const isOfMotif = ({ motifs }) => motifs[0] === motif;
  expect(share(steered, isOfMotif)).toBeGreaterThan(1.25 * share(usual, isOfMotif));
  expect(Math.abs(share(steered, ({ punishments }) => punishments.length === 0) - safe)).toBeLessThan(0.07);
  if (exercise.level) expect(share(steered, ({ tacticLevel }) => tacticLevel === exercise.level)).toBe(1);
});
