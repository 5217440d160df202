import { listed, SIDES } from '@chessdrills/chess';
import { MOTIF_NAMES } from '../../../refutation/motif-names';
import { spoken, type VerdictText } from '../../../sitting/verdict-text';
import type { Scene, SceneDrill } from './scene';
import type { Solution } from './solution';

export const WORDS = {
  safe: { safe: 'Safe', isSafe: 'It is safe', isUnsafe: 'It is not safe', wrongMove: 'Wrong reply' },
  threat: { safe: 'No threat', isSafe: 'There is no threat', isUnsafe: 'There is a threat', wrongMove: 'Wrong move' },
};

const mistakeTask = (inSet: boolean) =>
  inSet ? 'The move played here was a mistake. Find a better one.' : 'You went wrong here. Find a better move.';

/** What the player is asked, by the scene alone. */
export function taskText({ drill, move, opponent, inSet }: Scene<SceneDrill>, replying: boolean) {
  if (drill === 'mistake') {
    const heading = move ? `${opponent} played ${move}. Your move.` : 'Your move.';
    return { heading, help: mistakeTask(inSet), field: 'Your move' };
  }
  if (drill === 'threat') {
    const help = `Play what ${opponent} would do with a free move.`;
    return { heading: `${opponent} played ${move}. Any threat?`, help, field: `${opponent}’s threat` };
  }
  const field = `${opponent}’s reply`;
  return replying
    ? { heading: `How is ${move} punished?`, help: `Play ${opponent}’s reply on the board.`, field }
    : { heading: `Is ${move} safe?`, help: `Could ${opponent} then win material, or mate?`, field };
}

export function spokenTask(
  { drill, player, opponent, spokenMove, move, inSet }: Scene<SceneDrill>,
  replying: boolean,
): string {
  const side = `You are ${SIDES[player]}.`;
  if (drill === 'mistake') {
    const task = mistakeTask(inSet);
    return move ? `${side} ${opponent} played ${spokenMove}. ${task}` : `${side} ${task}`;
  }
  if (drill === 'threat')
    return `${side} ${opponent} played ${spokenMove}. What would ${opponent} do with a free move?`;
  if (replying) return `${move} is on the board. Which reply by ${opponent} punishes it?`;
  return `${side} You are thinking of ${spokenMove}. Is it safe?`;
}

export const truthOf = ({ drill }: Scene, { safe }: Solution) => (safe ? WORDS[drill].isSafe : WORDS[drill].isUnsafe);

/** A right answer has no detail, which leaves room for its time. */
export function wordingOf(scene: Scene, solution: Solution): { headline: string; detail?: string } {
  const { error, safe, given, accepted } = solution;
  const detail = truthOf(scene, solution);
  if (!error) return { headline: 'Right' };
  if (!given.safe && !given.reply) return { headline: 'Missed', detail };
  return !safe && given.reply
    ? { headline: WORDS[scene.drill].wrongMove, detail: `${accepted[0]} was right` }
    : { headline: 'Wrong', detail };
}

/** The right replies beside the one that is explained. */
export function alsoRight({ accepted, line }: Solution): string {
  const others = accepted.filter((reply) => reply !== line[0]);
  return others.length ? `${listed(others)} ${others.length > 1 ? 'work' : 'works'} too.` : '';
}

export function spokenVerdict(text: VerdictText, solution: Solution): string {
  const { motifs, reason, wrongReply } = solution;
  const sentences = [reason, alsoRight(solution), wrongReply?.reason].filter(Boolean).join(' ');
  return spoken(text, [...motifs.map((motif) => MOTIF_NAMES[motif]), sentences]);
}
