import { listed, SIDES } from '@chessdrills/chess';
import type { RepertoireExit, RepertoireExits } from '@chessdrills/contracts/http';
import { opposite } from 'chessops';
import { gameLine } from '../game/game-line';
import { counted } from '../numbers/quantities';

export const KINDS: Record<RepertoireExit['kind'], string> = {
  forgotten: 'You left it',
  unanswered: 'No answer',
  ended: 'Line ends',
};

/** The position of an exit, with the opponent's move that led to it. */
export const lastPly = ({ startFen, moves }: RepertoireExit) => gameLine({ tags: {}, startFen, moves }).at(-1);

export function exitSentence(exit: RepertoireExit): string {
  const numbered = (move: string) => gameLine({ tags: {}, startFen: exit.fen, moves: [move] }).at(-1)?.name ?? move;
  const [opponent, theirs] = [SIDES[opposite(exit.side)], lastPly(exit)?.name];
  switch (exit.kind) {
    case 'forgotten': {
      const played = exit.played.map(({ move }) => numbered(move));
      return `You played ${listed(played, 'or')}, where your repertoire has ${listed(exit.prepared, 'or')}.`;
    }
    case 'unanswered':
      return `${opponent} played ${theirs}, and your repertoire has no answer.`;
    case 'ended':
      return `Your line had ended when ${opponent} played ${theirs}.`;
  }
}

/** Who left the repertoire, and how often. */
export function tallies({ forgotten, unanswered, ended }: RepertoireExits): string {
  return [
    forgotten && `You left your repertoire in ${counted(forgotten, 'game')}.`,
    unanswered && `Your opponent played a move that it does not answer in ${counted(unanswered, 'game')}.`,
    ended && `You followed a line to its end in ${counted(ended, 'game')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
