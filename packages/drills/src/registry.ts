import { board } from './drills/board/drill';
import { count } from './drills/count/drill';
import type { Drill } from './drill';
import { hanging } from './drills/hanging/drill';
import { opening } from './drills/opening/drill';
import { result } from './drills/result/drill';

/** These names are stored. */
export const DRILLS = { count, board, hanging, result, opening };
export type DrillName = keyof typeof DRILLS;

export type QuestionOf<Name extends DrillName> = Parameters<(typeof DRILLS)[Name]['mark']>[0];
export type GivenOf<Name extends DrillName> = (typeof DRILLS)[Name]['blank'];

/** A question of any drill. */
export type DrillQuestion = { [Name in DrillName]: QuestionOf<Name> & { drill: Name } }[DrillName];
export type Given = GivenOf<DrillName>;

export function drillOf({ drill }: DrillQuestion): Drill<QuestionOf<DrillName>, Given, object, object> {
  return DRILLS[drill];
}
