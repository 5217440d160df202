import type { Refutation } from '@chessdrills/drills';
import type * as proto from '../analysis';
import { SAME, type Codec } from './codec';

export const refutation: Codec<Refutation, proto.Refutation> = SAME;
