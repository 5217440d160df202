import { DROPS, playLine, winningChances } from '@chessdrills/chess';
import { mistakeQuestion } from '@chessdrills/content/course/mistake-examples';
import { MISTAKE_LESSON } from '@chessdrills/content/course/mistake-lesson';
import { exampleQuestion } from '@chessdrills/content/course/tactic-examples';
import { TACTIC_LESSONS } from '@chessdrills/content/course/tactic-lessons';
import { TACTIC_DRILLS } from '@chessdrills/content/course/tactic-levels';
import { expect, test } from '@jest/globals';
import { makeFen } from 'chessops/fen';
import { stockfish } from '../../engine/test/stockfish';
import { replyPosition, TACTIC_LEVELS } from '../src';
import { acceptedMoves } from '../src/cards/card';
import { withMotifs } from '../src/tactics/explain';

const engine = stockfish();
const NODES = 40_000;
const MOTIFS_AT = { 1: ['hanging'], 2: ['miscount'], 3: ['fork', 'mate'] };

const lessons = TACTIC_DRILLS.flatMap((drill) => TACTIC_LEVELS.map((level) => [drill, level] as const));

test.each(lessons)('the engine agrees with the lesson of %s at level %d', async (drill, level) => {
  const questions = TACTIC_LESSONS[drill][level].examples.map((example) => withMotifs(exampleQuestion(drill, example)));
  expect(new Set(questions.map(({ punishments }) => punishments.length > 0)).size).toBe(2);

  for (const question of questions) {
    const { fen, punishments, traps, motifs } = question;
    const position = replyPosition(question);
    const [best] = (await engine.search({ fen, nodes: NODES })).lines;
    const { lines } = await engine.search({ fen: makeFen(position.toSetup()), nodes: NODES, lines: 3 });
    const drops = lines.map(({ score, moves }) => ({
      reply: moves[0],
      drop: winningChances(best.score) + winningChances(score),
    }));
    const punishing = drops.filter(({ drop }) => drop >= DROPS.mistake).map(({ reply }) => reply);

    expect([fen, punishing.sort()]).toEqual([fen, punishments.map(([reply]) => reply).sort()]);
    expect(Math.abs(winningChances(best.score))).toBeLessThan(DROPS.mistake);
    for (const line of [...punishments, ...traps]) expect(playLine(position, line)).toHaveLength(line.length);
    if (punishments.length > 0) expect(MOTIFS_AT[level]).toContain(motifs[0]);
    // A free move is always worth a little, so only the player's own move must hold.
    if (drill === 'safe' && punishments.length === 0) expect([fen, drops[0].drop < DROPS.holds]).toEqual([fen, true]);
  }
});

test.each(MISTAKE_LESSON.examples)(
  'the engine agrees on the right moves after $lastMove in My mistakes',
  async (example) => {
    const question = mistakeQuestion(example);
    const { lines } = await engine.search({ fen: question.fen, nodes: 3 * NODES, lines: 6 });
    const right = lines.filter(({ score }) => winningChances(lines[0].score) - winningChances(score) < DROPS.mistake);
    expect(right.map(({ moves }) => moves[0]).sort()).toEqual(acceptedMoves(question).sort());
    expect(acceptedMoves(question)).not.toContain(question.move);
    expect(question.motifs).not.toEqual([]);
  },
);
