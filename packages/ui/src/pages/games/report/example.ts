import type { GameMistake } from '@chessdrills/contracts/http';

const movesToSee = ({ refutation, betterLine }: GameMistake) => refutation.length || betterLine.length;

/** The mistake with the shortest line. The one on screen stays while it is among them, as someone may be reading it. */
export function exampleAmong<Found extends { mistake: GameMistake }>(found: Found[], shown?: Found): Found | undefined {
  const isShown = ({ mistake }: Found) => mistake.fen === shown?.mistake.fen && mistake.move === shown.mistake.move;
  return found.find(isShown) ?? [...found].sort((a, b) => movesToSee(a.mistake) - movesToSee(b.mistake))[0];
}
