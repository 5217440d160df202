import { positionFromFen, type Motif, statusesOn, survey } from '@chessdrills/chess';
import { COLORS, parseSquare, ROLES, type Role, type SquareName } from 'chessops';
import { countError, type GivenCounts } from '../drills/count/marking';
import { IDEAS, type AskedSquare, type CountQuestion, type Idea } from '../drills/count/question';
import { WINDOWS } from './settings';
import { nameOf, type Trial } from './trials';

/** The errors on the latest squares of each kind, a digit each, oldest first. */
export type Errors<Name extends string> = Partial<Record<Name, string>>;

export interface Skills {
  ideas: Errors<Idea>;
  pieces: Errors<Role>;
  squares: Errors<SquareName>;
  /** By question. Absent until the first answer in a drill that has motifs. */
  motifs?: Errors<Motif | 'safe'>;
  /** Each drill's trials, by `nameOf`. Count the square's are `ideas`. */
  byDrill?: Partial<Record<string, Errors<string>>>;
}

export const NO_SKILLS: Skills = { ideas: {}, pieces: {}, squares: {} };

/** How a player has lately done on squares of one kind. */
export interface Tally<Name extends string = string> {
  name: Name;
  squares: number;
  missed: number;
  meanError: number;
}

export function note<Name extends string>(errors: Errors<Name>, name: Name, error: number, window: number): void {
  errors[name] = `${errors[name] ?? ''}${Math.min(error, 9)}`.slice(-window);
}

/** A square with a pin also has direct attackers, and often an x-ray. Blaming them all would hide the pin. */
export function hardestIdea({ ideas }: Pick<AskedSquare, 'ideas'>): Idea {
  return IDEAS.filter((idea) => ideas.includes(idea)).at(-1) ?? 'direct';
}

/** After count the square. A piece shares the blame only for its own colour's count. */
export function withCounts(skills: Skills, { fen, squares }: CountQuestion, given: GivenCounts): Skills {
  const [ideas, pieces] = [{ ...skills.ideas }, { ...skills.pieces }];
  const surveyed = survey(positionFromFen(fen));
  for (const asked of squares) {
    note(ideas, hardestIdea(asked), countError([asked], given), WINDOWS.ideas);
    const bearing = statusesOn(surveyed, parseSquare(asked.square)).map(({ piece }) => piece);
    for (const role of ROLES) {
      const colors = COLORS.filter((color) => bearing.some((piece) => piece.role === role && piece.color === color));
      const errors = colors.map((color) => Math.abs((given[asked.square]?.[color] ?? 0) - asked[color]));
      if (errors.length > 0) note(pieces, role, Math.max(...errors), WINDOWS.pieces);
    }
  }
  return withSquares({ ...skills, ideas, pieces }, { fen, squares }, given);
}

/** A whole board goes only into the map, as one would fill the other windows by itself. */
export function withSquares(skills: Skills, facts: CountQuestion, given: GivenCounts): Skills {
  const squares = { ...skills.squares };
  for (const asked of facts.squares) {
    const error = countError([asked], given);
    if (error + asked.white + asked.black > 0) note(squares, asked.square, error, WINDOWS.squares);
  }
  return { ...skills, squares };
}

export function withTrials(skills: Skills, drill: string, trials: Trial[]): Skills {
  const errors = { ...skills.byDrill?.[drill] };
  for (const trial of trials) note(errors, nameOf(trial), Number(trial.missed), WINDOWS.trials);
  return { ...skills, byDrill: { ...skills.byDrill, [drill]: errors } };
}

/** For those of the names that have been met, in their order. */
export function talliesOf<Name extends string>(errors: Errors<Name>, names: readonly Name[]): Tally<Name>[] {
  return names.flatMap((name) => {
    const latest = Array.from<string, number>(errors[name] ?? '', Number);
    if (latest.length === 0) return [];
    const meanError = latest.reduce((sum, error) => sum + error) / latest.length;
    return { name, squares: latest.length, missed: latest.filter(Boolean).length, meanError };
  });
}
