import type { AnswerFields, DrillName } from '@chessdrills/drills';
import type * as proto from '../drill';
import { SAME, type Codec, type DrillCodec } from './codec';
import { board, count } from './count';
import { hanging } from './hanging';
import { mistake } from './mistake';
import { opening } from './opening';
import { result } from './result';
import { safe, threat } from './tactic';

const DRILL_CODECS: { [Name in DrillName]: DrillCodec<Name> } = {
  count,
  board,
  hanging,
  result,
  opening,
  safe,
  threat,
  mistake,
};

type Given<Field> = Extract<proto.Answer['given'], { $case: Field }>['value'];

const ANSWER_CODECS: { [Field in keyof AnswerFields]: Codec<AnswerFields[Field], Given<Field>> } = {
  counts: { encode: (bySquare) => ({ bySquare }), decode: ({ bySquare }) => bySquare },
  hanging: { encode: (squares) => ({ squares }), decode: ({ squares }) => squares },
  result: SAME,
  move: SAME,
  safe: SAME,
};

// The tables above are checked against each drill and its messages. These two look a codec up by a name that is known
// only at run time, which TypeScript cannot pair with its value.

export function codecOf(drill: DrillName, body: keyof DrillCodec<DrillName>) {
  return DRILL_CODECS[drill][body] as Codec<object, unknown, object>;
}

export function answerCodecOf(field: string) {
  return ANSWER_CODECS[field as keyof AnswerFields] as Codec<unknown, unknown>;
}

/** A value under its name, as a message's `oneof` holds it. */
export function oneOf<Case>($case: string, value: unknown): Case {
  return { $case, value } as Case;
}
