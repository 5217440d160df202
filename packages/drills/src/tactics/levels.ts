import { SITTING_LENGTH } from '../defaults';
import type { Variant } from '../drill';
import { DrillError } from '../drill-error';
import { TACTIC_LEVELS, type TacticLevel } from './findings';

export type TacticSeries<Name extends string> = Name | `${Name}${TacticLevel}`;

export const tacticLevelOf = (level?: number) => TACTIC_LEVELS.find((known) => known === level);

/** Undefined if the levels are mixed. */
export function chosenLevelIn({ level }: { level?: number }): TacticLevel | undefined {
  const chosen = tacticLevelOf(level);
  if (chosen || level === undefined) return chosen;
  throw new DrillError('invalid', 'INVALID_LEVEL', 'The level must be 1 to 3, or left out to mix them.');
}

export const levelOfKind = (kind: string) => TACTIC_LEVELS.find((level) => kind.endsWith(String(level)));

export function seriesAt<Name extends string>(name: Name, level?: TacticLevel): TacticSeries<Name> {
  return level ? `${name}${level}` : name;
}

export function variantAt(level?: TacticLevel): Variant {
  return { sittingLength: SITTING_LENGTH, nextLevel: level && tacticLevelOf(level + 1) };
}

/** Ends "has no position for …". */
export function purposeAt(title: string, level?: TacticLevel): string {
  return `${level ? `level ${level} of ` : ''}the ${title} drill`;
}
