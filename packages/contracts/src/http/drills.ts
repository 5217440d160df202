import { listed } from '@chessdrills/chess';
import { DRILL_NAMES, drillOf, type AnyDrill } from '@chessdrills/drills';
import * as z from 'zod';

/** A body that has its own fields in each registered drill. `Body` is made from the same definitions. */
export function ofAnyDrill<Body>(
  fieldsOf: (drill: AnyDrill) => z.ZodRawShape,
  object: (shape: z.ZodRawShape) => z.ZodObject = z.object,
): z.ZodType<Body, Body> {
  const bodies = DRILL_NAMES.map((drill) => object({ drill: z.literal(drill), ...fieldsOf(drillOf({ drill })) }));
  return z.discriminatedUnion('drill', bodies as [z.ZodObject]) as z.ZodType as z.ZodType<Body, Body>;
}

/** For a field's description, as in "`count` and `result`". */
export function namesOfDrills(which: (drill: AnyDrill) => unknown): string {
  return listed(DRILL_NAMES.filter((drill) => which(drillOf({ drill }))).map((name) => `\`${name}\``));
}
