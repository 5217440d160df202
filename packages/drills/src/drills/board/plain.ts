import { plainCountingOn, statusesOn, survey, type Survey } from '@chessdrills/chess';
import { parseSquare, type Position } from 'chessops';
import { explainer } from '../../explanations/explanation';
import { decidingIdea, ideaLevel } from '../count/ideas';
import type { AskedSquare, Counts } from '../count/question';

export const PLAIN = {
  'board.plainAccepted':
    'Both {right:counts} and {plain:counts} are accepted on {square}: the first rests on the level 4 rule for {idea}, and the second is the plain count, by levels 1 to 3 alone.',
} as const;
const explain = explainer(PLAIN);

/** The same squares, each with its plain count if a level 4 rule makes the right one differ. */
export function withPlainCounts(position: Position, squares: AskedSquare[]): AskedSquare[] {
  const surveyed = survey(position);
  return squares.map((asked) => {
    const counting = plainCountingOn(surveyed, parseSquare(asked.square));
    const white = counting.intersect(position.board.white).size();
    const plain = { white, black: counting.size() - white };
    return plain.white === asked.white && plain.black === asked.black ? asked : { ...asked, plain };
  });
}

/** It names the rule that decided for a piece on which the two counts disagree. */
export function whyBothAccepted(surveyed: Survey, right: AskedSquare, plain: Counts) {
  const square = parseSquare(right.square);
  const counting = plainCountingOn(surveyed, square);
  const disputed = statusesOn(surveyed, square).filter(({ from, counts }) => counts !== counting.has(from));
  const idea = [...disputed.map(decidingIdea), ...right.ideas].find((met) => ideaLevel(met) === 4);
  return idea ? [explain('board.plainAccepted', { right, plain, square: right.square, idea })] : [];
}
