import type { Drill, DrillTypes, Schemas } from './drill';
import { board } from './drills/board/drill';
import { count } from './drills/count/drill';
import { hanging } from './drills/hanging/drill';
import { mistake } from './drills/mistake/drill';
import { opening } from './drills/opening/drill';
import { result } from './drills/result/drill';
import { safe } from './drills/safe/drill';
import { threat } from './drills/threat/drill';
import type { Fields } from './schemas';

/** The only list of drills. These names are stored. */
const REGISTERED = { count, board, hanging, result, opening, safe, threat, mistake };

export type DrillName = keyof typeof REGISTERED;
type TypesIn<Definition> = Definition extends Drill<infer T extends DrillTypes> ? T : never;
export type TypesOf = { [Name in DrillName]: TypesIn<(typeof REGISTERED)[Name]> };

export const DRILLS: { [Name in DrillName]: Drill<TypesOf[Name]> } = REGISTERED;
export const DRILL_NAMES = Object.keys(DRILLS) as DrillName[];

/** One drill's fields in a body of the API. */
export type BodyOf<Name extends DrillName, Body extends keyof Schemas> = Fields<TypesOf[Name]['schemas'][Body]>;
export type FactsOf<Name extends DrillName> = TypesOf[Name]['facts'];
export type GivenOf<Name extends DrillName> = TypesOf[Name]['given'];
export type Given = GivenOf<DrillName>;

/** A question of any drill. */
export type DrillQuestion = { [Name in DrillName]: TypesOf[Name]['question'] & { drill: Name } }[DrillName];

/** A variant of a drill, with its own sittings and personal best. */
export type Series = TypesOf[DrillName]['series'];
export const VARIANTS = Object.assign({}, ...DRILL_NAMES.map((name) => DRILLS[name].variants)) as AnyDrill['variants'];
export const SERIES = Object.keys(VARIANTS) as Series[];

export type AnyDrill = Drill<TypesOf[DrillName]>;

export function drillOf({ drill }: { drill: DrillName }): AnyDrill {
  return DRILLS[drill] as AnyDrill;
}
