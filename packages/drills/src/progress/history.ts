import { listed } from '@chessdrills/chess';
import type { SquareName } from 'chessops';
import { countError } from '../drills/count/marking';
import type { Counts } from '../drills/count/question';
import type { DrillName } from '../registry';
import type { Focus } from '../play/sitting';
import type { Answered, FactsByDrill, SquaresFacts } from './answered';
import type { Progress } from './progress';
import { isSlow } from './retries';
import { trackOf, type Track } from './trend';

interface Recap {
  /** The squares that were answered rightly and wrongly, where a drill has any. */
  right: SquareName[];
  wrong: SquareName[];
  /** What happened, in English. */
  recap: string;
}

/** An answer as a player's history shows it. */
export interface PastAnswer extends Recap {
  drill: DrillName;
  track: Track;
  focus?: Focus;
  time: string;
  fen: string;
  millis: number;
  error: number;
  slow: boolean;
  timedOut: boolean;
}

const names = (squares: { square: SquareName }[]) => squares.map(({ square }) => square);
const pair = ({ white, black }: Counts = { white: 0, black: 0 }) => `${white}–${black}`;
const missedIn = ({ squares, given }: SquaresFacts) => squares.filter((asked) => countError([asked], given) > 0);
const RESULT_WORDS = { white: 'a win for White', draw: 'a draw', black: 'a win for Black' };

const RECAPS: { [Name in DrillName]: (facts: FactsByDrill[Name]) => Recap } = {
  count(facts) {
    const missed = missedIn(facts);
    const right = names(facts.squares.filter((asked) => !missed.includes(asked)));
    const slips = missed.map((asked) => `${asked.square} is ${pair(asked)}, not ${pair(facts.given[asked.square])}`);
    const recap = slips.length > 0 ? `${slips.join('; ')}.` : `You counted ${listed(right, 'and')} rightly.`;
    return { right, wrong: names(missed), recap };
  },

  board(facts) {
    const [wrong, asked] = [names(missedIn(facts)), facts.squares.length];
    return { right: [], wrong, recap: `You counted ${asked - wrong.length} of ${asked} squares rightly.` };
  },

  hanging({ hanging, given }) {
    const right = hanging.filter((square) => given.includes(square));
    const missed = hanging.filter((square) => !given.includes(square));
    const safe = given.filter((square) => !hanging.includes(square));
    const say = (words: string, squares: string[]) => (squares.length ? `${words} ${listed(squares, 'and')}.` : []);
    const sentences = [
      hanging.length > 0 ? [] : 'Nothing hangs.',
      say('You found', right),
      say('You missed', missed),
      say('You wrongly ticked', safe),
    ];
    return { right, wrong: [...missed, ...safe], recap: sentences.flat().join(' ') };
  },

  result({ result, given }) {
    const guess = given && given !== result ? `. You guessed ${RESULT_WORDS[given]}` : ', as you guessed';
    return { right: [], wrong: [], recap: `It was ${RESULT_WORDS[result]}${given ? guess : ''}.` };
  },

  opening({ prepared, given }) {
    const moves = listed(prepared, 'or');
    const played = prepared.includes(given) ? `${given}, as prepared` : `${given} instead of ${moves}`;
    return { right: [], wrong: [], recap: given ? `You played ${played}.` : `You asked to be shown ${moves}.` };
  },
};

function recapOf<Name extends DrillName>(drill: Name, facts: FactsByDrill[Name]): Recap {
  return RECAPS[drill](facts);
}

/** `before` is the progress without this answer, which says whether it was slow. */
export function pastAnswer(before: Progress, answered: Answered): PastAnswer {
  const { drill, focus, fen, millis, error, timedOut } = answered;
  const slow = (drill === 'count' || drill === 'hanging') && isSlow(before.retries[drill], answered);
  const time = new Date(answered.time).toISOString();
  const recap = recapOf(drill, answered);
  if (timedOut && drill === 'count') recap.recap = `You were asked ${listed(names(answered.squares), 'and')}.`;
  return { drill, track: trackOf(answered), focus, time, fen, millis, error, slow, timedOut, ...recap };
}
