import { DRILL_NAMES, DRILLS } from '../registry';
import type { Checker as DrillChecker } from './checker';

/** With its drill's name, under which a library records how far it has been checked. */
export type Checker = DrillChecker & { name: string };

export const CHECKERS: readonly Checker[] = DRILL_NAMES.flatMap((name) => {
  const { checker } = DRILLS[name];
  return checker ? { name, ...checker } : [];
});
