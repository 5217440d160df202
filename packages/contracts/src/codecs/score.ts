import type { Score } from '@chessdrills/chess';
import type * as proto from '../analysis';
import { present } from '../present';
import type { Codec } from './codec';

export const scoreCodec: Codec<Score, proto.Score, Score> = {
  encode: (plain) => ({
    unit: 'cp' in plain ? { $case: 'cp', value: plain.cp } : { $case: 'mate', value: plain.mate },
  }),
  decode({ unit }) {
    const { $case, value } = present(unit);
    return $case === 'cp' ? { cp: value } : { mate: value };
  },
};
