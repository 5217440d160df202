import { listed } from '@chessdrills/chess';
import type { QuestionOf } from '@chessdrills/contracts/http';
import { MOTIF_NAMES } from '../../../refutation/motif-names';
import { spoken, type VerdictText } from '../../../sitting/verdict-text';
import { WhenPipe } from '../../../time/when';
import type { MistakeSolution } from './solution';

type Question = QuestionOf<'mistake'>;

/** A longer list of good moves is not read. */
const MOST_LISTED = 3;

export const OCCASIONS: Record<Question['occasion'], string> = {
  new: 'New',
  due: 'Due',
  missed: 'Missed last time',
  early: 'Ahead of time',
};

/** Such as "Against Anna, 2 Jan 2027". */
export function captionOf({ opponent, playedAt }: Pick<Question, 'opponent' | 'playedAt'>): string {
  const game = opponent ? `Against ${opponent}` : 'From your game';
  return playedAt ? `${game}, ${new WhenPipe().transform(playedAt, 'day')}` : game;
}

export function wordingOf({ rating, given, holds: [best] }: MistakeSolution): VerdictText {
  const wordings = {
    best: { headline: 'Right', detail: `${given} is the best move` },
    holds: { headline: 'Right', detail: `${given} holds` },
    playable: { headline: 'Right', detail: `${given} will do, but ${best} is stronger` },
    repeated: { headline: 'The same mistake', detail: `${best} was best` },
    fails: { headline: 'Wrong', detail: `${best} was best` },
    shown: { headline: 'Missed', detail: `${best} was best` },
  };
  return wordings[rating];
}

export const gameText = ({ reason, inSet }: MistakeSolution) =>
  inSet ? `This was played in the game. ${reason}` : `You played this in the game. ${reason}`;

export function bestText({ holds: [best, ...others] }: MistakeSolution): string {
  const first = `${best} is the best move.`;
  if (others.length === 0) return first;
  if (others.length > MOST_LISTED) return `${first} ${others.length} others are as good.`;
  return `${first} ${listed(others)} ${others.length > 1 ? 'are' : 'is'} as good.`;
}

/** Why the player's move fails. It is short if the same reply punishes the game's, whose reason has just been given. */
export function missText({ rating, feedback, given, line: [reply] }: MistakeSolution): string | undefined {
  if (rating !== 'fails') return undefined;
  return reply && reply === feedback.line[0] ? `Your ${given} fails to ${reply} too.` : feedback.reason;
}

export function spokenVerdict(text: VerdictText, solution: MistakeSolution): string {
  const played = solution.inSet ? `The game went ${solution.move}.` : `In the game you played ${solution.move}.`;
  const sentences = [played, solution.reason, missText(solution)].filter(Boolean).join(' ');
  return spoken(text, [...solution.motifs.map((motif) => MOTIF_NAMES[motif]), sentences]);
}
