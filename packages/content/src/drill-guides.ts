import { BOARD_SITTING_LENGTH, SITTING_LENGTH, type DrillName } from '@chessdrills/drills';

interface Guide {
  /** For a search result. */
  description: string;
  /** What it does for a player's games. */
  why: string;
  steps: string[];
  /** Under the board of the drill's tile. */
  caption: string;
}

/** The words of each drill's public page. */
export const DRILL_GUIDES: Record<DrillName, Guide> = {
  count: {
    description:
      'A chess drill for board vision: count the attackers and defenders of three squares, in positions from master games.',
    why: 'Many games are lost by miscounting a square. This drill trains that one skill, from direct attackers to batteries, pins and checks.',
    steps: [
      'Three squares are marked in a position from a master game.',
      'For each, enter how many White pieces attack or defend it, and then how many Black.',
      'Arrows show which pieces count, and words say why.',
      `A sitting has ${SITTING_LENGTH} questions. Each of the four levels has a personal best to beat.`,
    ],
    caption: 'How many pieces of each side count on d5, e4 and b4?',
  },
  mistake: {
    description:
      'Train on your own chess mistakes: your lichess or chess.com games are reviewed, and each mistake comes back until you find a better move.',
    why: 'The positions that you most need are the ones that you got wrong. This drill takes them from your own games.',
    steps: [
      'Give your lichess or chess.com name, or upload your games. An engine reviews them.',
      'You see the position before a mistake of yours. Any move that is not a mistake is right.',
      'The board then plays the game’s move and its punishment, and says why it failed.',
      'Each position comes back just before you would forget it.',
    ],
    caption: 'Black played Nf6 here, and was mated. What is better?',
  },
  safe: {
    description:
      'A blunder-check drill for chess: decide whether a move is safe before you play it, or find the reply that punishes it.',
    why: 'A last look before you move prevents most blunders. This drill makes that look a habit.',
    steps: [
      'An arrow shows a move that you are thinking of.',
      'Say that it is safe, or play the reply that wins material or mates.',
      'Half the moves are safe, and an engine has checked every question.',
      'Three levels lead from one capture, through exchanges, to tactics and mates.',
    ],
    caption: 'White is thinking of Ng5. Is it safe?',
  },
  threat: {
    description:
      'A chess drill for spotting threats: after your opponent’s move, find what they would do next, or see that there is nothing.',
    why: 'It is easy to follow your own plan and overlook your opponent’s. This drill has you ask, after every move, what they want.',
    steps: [
      'You see your opponent’s last move.',
      'Play what they would do with a free move, or say that there is no threat.',
      'About a quarter of the positions have no threat, and an engine has checked every question.',
      'Three levels lead from one capture, through exchanges, to tactics and mates.',
    ],
    caption: 'Black has played Qf6. What would come next?',
  },
  board: {
    description:
      'A chess drill for square control: count both sides’ pieces on every square of the board, and find your blind spots.',
    why: 'Everyone has parts of the board that they seldom look at. Counting every square shows you yours.',
    steps: [
      'You see a position from a master game.',
      'On every square but the kings’, enter how many White pieces count, and then how many Black.',
      'Afterwards you see where you erred, and the reasons for any square.',
      `A sitting has ${BOARD_SITTING_LENGTH} boards. You can also take a quarter of the board at a time.`,
    ],
    caption: 'One quarter of a board: who controls each square?',
  },
  hanging: {
    description:
      'A chess drill for spotting hanging pieces: tick every piece, of either colour, that can be won by captures on its square.',
    why: 'A piece hangs if its opponent, given the move, comes out ahead from the captures on its square. This drill trains you to see that at once, for both sides.',
    steps: [
      'You see a position from a master game.',
      'Tick every piece that hangs, White or Black. Sometimes none does.',
      'Each exchange is then played out on the board, beginning with those that you missed.',
      `A sitting has ${SITTING_LENGTH} positions, and an engine has checked each.`,
    ],
    caption: 'Which of the marked pieces can be won?',
  },
  result: {
    description:
      'A chess drill for judging positions: see a master game five or ten moves before its end, and guess who won.',
    why: 'To choose between two lines, you must judge where they end. This drill tests your judgement against what really happened.',
    steps: [
      'You see a master game 5 or 10 moves before its end, without the players’ names.',
      'Guess White, draw or Black. The right winner earns 2 points, and a right draw 1.',
      'The ending is played out, and an engine looks for the move that decided it.',
      `A sitting has ${SITTING_LENGTH} games. Members can play for a points table.`,
    ],
    caption: 'White to move. How does this end?',
  },
  opening: {
    description:
      'Learn chess openings by spaced repetition: play through a starter set, a named line or your own repertoire.',
    why: 'A line is remembered by playing it. This drill asks for your moves, and brings each back just before you would forget it.',
    steps: [
      'Choose a starter set or a named line, or upload your own repertoire as PGN.',
      'Play your side’s moves on the board. Your opponent’s are played for you.',
      'A move that you miss is shown, and comes back sooner.',
      'If you add your games, you also see where they left your repertoire.',
    ],
    caption: 'The Ruy Lopez, after 3. Bb5.',
  },
};
