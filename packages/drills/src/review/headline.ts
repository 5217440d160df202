import type { Motif } from '@chessdrills/chess';
import { inEnglish } from '../explanations/english';
import { explainer, type Explanation } from '../explanations/explanation';
import type { CountedMistake } from './digest';
import type { Headline } from './schemas';

const HEADLINES = {
  'report.empty': 'No game has been reviewed yet.',
  'report.clean': 'The engine has found no mistake of yours so far.',
  'report.noMotif': 'No simple tactic explains your mistakes so far, so play through them beside the better moves.',

  'report.hanging':
    'You left a piece or pawn hanging {count:times}, so before each move, check what your opponent could capture.',
  'report.miscount':
    'You lost the exchange on a square {count:times}, so count its attackers and defenders before you commit.',
  'report.moved':
    'You moved onto an unsafe square {count:times}, so check what attacks a square before you move there.',
  'report.captured': 'You made a losing capture {count:times}, so count the recaptures before you take.',
  'report.ignored':
    "You ignored an attack on a piece or pawn {count:times}, so after each of your opponent's moves, ask what it attacks.",
  'report.deserted': 'You moved a defender away {count:times}, so before you move a piece, ask what it is guarding.',
  'report.fork':
    'You allowed a fork {count:times}, so look for squares from which one piece could attack two of yours.',
  'report.pin': 'You overlooked a pin {count:times}, so notice what stands on a line with your king and your queen.',
  'report.skewer': 'You allowed a skewer {count:times}, so keep your king, queen and rooks off the same open line.',
  'report.discovery':
    "You allowed a discovered attack {count:times}, so look at what your opponent's bishops, rooks and queen aim at through their own pieces.",
  'report.trapped': 'You let a piece be trapped {count:times}, so check its way back before you send it forward.',
  'report.overload':
    'You trusted an overloaded defender {count:times}, so ask what happens if it is taken or drawn away.',
  'report.mate': 'You allowed mate {count:times}, so look at every check your opponent has before you move.',
  'report.promotion': 'You let a pawn get through {count:times}, so count the moves to its queening square early.',

  'report.missedCapture':
    'You passed over a winning capture {count:times}, so look at every capture before you choose a move.',
  'report.missedMate': 'You passed over a forced mate {count:times}, so look at every check before you choose a move.',
  'report.missedTactic':
    'You passed over a winning tactic {count:times}, so look at your own checks, captures and threats before you choose a move.',
} as const;
const explain = explainer(HEADLINES);

type Habit = Exclude<keyof typeof HEADLINES, 'report.empty' | 'report.clean' | 'report.noMotif'>;

/** How a piece came to be loose, by the code of the mistake's first sentence. */
const CAUSES: Partial<Record<string, Habit>> = {
  'cause.moved': 'report.moved',
  'cause.captured': 'report.captured',
  'cause.ignored': 'report.ignored',
  'cause.onlyDefender': 'report.deserted',
  'cause.deserted': 'report.deserted',
  'cause.opened': 'report.deserted',
};

function habitOf({ motifs: [main, second] }: CountedMistake): Habit | undefined {
  if (main !== 'missed') return main && `report.${main}`;
  if (second === 'hanging' || second === 'miscount') return 'report.missedCapture';
  return second === 'mate' ? 'report.missedMate' : 'report.missedTactic';
}

/** The largest group. Of two as large, the one with more blunders. */
function commonest(mistakes: CountedMistake[], nameOf: (mistake: CountedMistake) => Habit | undefined) {
  const groups = new Map<Habit, CountedMistake[]>();
  for (const mistake of mistakes) {
    const habit = nameOf(mistake);
    if (!habit) continue;
    if (!groups.has(habit)) groups.set(habit, []);
    groups.get(habit)?.push(mistake);
  }
  const blunders = (group: CountedMistake[]) => group.filter(({ severity }) => severity === 'blunder').length;
  return [...groups].sort(([, a], [, b]) => b.length - a.length || blunders(b) - blunders(a))[0];
}

function said(explanation: Explanation<keyof typeof HEADLINES>, motif: Motif | null) {
  return { advice: inEnglish(HEADLINES, [explanation]), explanations: [explanation], motif };
}

/** The habit that the headline names, with its mistakes. */
export function worstHabit(mistakes: CountedMistake[]): [Habit, CountedMistake[]] | undefined {
  const top = commonest(mistakes, habitOf);
  // Advice on one cause is easier to follow, if that cause is behind most of them.
  const cause = top && commonest(top[1], (mistake) => CAUSES[mistake.cause]);
  return top && cause && 2 * cause[1].length > top[1].length ? cause : top;
}

export function headlineOf(games: number, mistakes: CountedMistake[]): Headline {
  const [habit, group = []] = worstHabit(mistakes) ?? [];
  if (habit) return said(explain(habit, { count: group.length }), group[0]?.motifs[0] ?? null);
  return said(
    explain(games === 0 ? 'report.empty' : mistakes.length === 0 ? 'report.clean' : 'report.noMotif', {}),
    null,
  );
}
