import type { Counts } from '@chessdrills/contracts/analysis';
import type { CountAnswer, QuestionClosed } from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import type { RecordedAnswer } from '@chessdrills/contracts/ranking';

type Drill = NonNullable<QuestionClosed['drill']>;
type Facts<Name> = Extract<Drill, { $case: Name }>['value'];

export type Description = Pick<RecordedAnswer, 'fen' | 'parts'> &
  Partial<Pick<RecordedAnswer, 'source' | 'ideas' | 'level' | 'distance' | 'points'>>;

const pair = (counts: Counts | undefined) => `${counts?.white ?? 0}|${counts?.black ?? 0}`;
const part = (square: string, right: string, given: string) => ({ square, right, given, correct: right === given });

function squares({ question, level, given }: CountAnswer): Description {
  const { fen, source, squares: asked } = present(question);
  return {
    fen,
    source,
    level,
    ideas: [...new Set(asked.flatMap(({ ideas }) => ideas))],
    parts: asked.map(({ square, counts }) => part(square, pair(counts), pair(given[square]))),
  };
}

/** How each drill's raw facts appear in a history, an export and the statistics. A new drill adds a row. */
const DESCRIPTIONS: { [Name in Drill['$case']]: (facts: Facts<Name>) => Description } = {
  count: squares,
  board: squares,

  hanging({ fen, source, hanging, ticked }) {
    const among = (chosen: string[], square: string) => (chosen.includes(square) ? 'hanging' : 'safe');
    const pieces = [...new Set([...hanging, ...ticked])];
    return { fen, source, parts: pieces.map((square) => part(square, among(hanging, square), among(ticked, square))) };
  },

  result: ({ fen, source, distance, points, result, given = '' }) => ({
    fen,
    source,
    distance,
    points,
    parts: [part('', result, given)],
  }),

  opening: ({ fen, prepared, given }) => ({
    fen,
    parts: [{ square: '', right: prepared.join(' or '), given, correct: prepared.includes(given) }],
  }),
};

export const DRILL_NAMES = Object.keys(DESCRIPTIONS);

export function describeAnswer({ $case, value }: Drill): Description {
  return DESCRIPTIONS[$case](value as never);
}
