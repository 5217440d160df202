import { SITTING_LENGTH } from '@chessdrills/drills';

interface Feature {
  heading: string;
  text: string;
  link?: { path: string; label: string };
}

const features: Feature[] = [
  {
    heading: 'Short sittings',
    text: `${SITTING_LENGTH} questions of six keystrokes or taps each, and a personal best to beat at every level.`,
    link: { path: '/drills/count-the-square', label: 'How it works' },
  },
  {
    heading: 'Every answer explained',
    text: 'Arrows show which pieces count, and words say why. Then you can step through the game.',
  },
  {
    heading: 'Know what to train',
    text: 'See which ideas and squares you miss. One button a day brings back your misses and your openings.',
  },
  {
    heading: 'Two ranked lists',
    text: 'Normal rewards accuracy, and blitz rewards speed.',
    link: { path: '/rankings', label: 'See the rankings' },
  },
];

/** The front page's words. */
export const FRONT = {
  review: {
    heading: 'What do you keep overlooking?',
    text: 'Give your lichess or chess.com name. In a minute you see it in your own games, and can train it. It is free.',
  },
  eyebrow: 'Chess Drills · board-vision training',
  heading: 'See every attacker. And every defender.',
  lead: 'Count the White and the Black pieces that attack or defend a square, in positions from master games, until you see it at a glance.',
  levels: 'Four levels, one idea at a time',
  drills: 'And seven more drills',
  features,
  practice: {
    heading: 'Train anywhere, with no account',
    text: 'The free practice app is one file, with every drill. It needs no network, and installs on a phone.',
  },
};
