import type { Engine } from '@chessdrills/engine';
import type { Position, SquareName } from 'chessops';
import type { z } from 'zod';
import type { Level } from './drills/count/question';
import type { Explanation, Sentences } from './explanations/explanation';
import type { Checker } from './positions/checker';
import type { Finder } from './positions/finder';
import type { Skills } from './progress/skills';
import type { Trial, Weakness } from './progress/trials';
import type { Random } from './random';
import type { RatingRule } from './ratings/rule';
import type { Fields, Widened } from './schemas';
import type { PlayerData, Provenance, Supply } from './supply';

/** The fields that a drill adds to the bodies of the API. */
export interface Schemas {
  /** Of a request for a question. */
  options: z.ZodRawShape;
  /** Of a question: all that may be seen before the answer, beside the position. */
  prompt: z.ZodRawShape;
  /** An answer has one of these. Drills that share a field share its schema. */
  answer: z.ZodRawShape;
  /** Of a verdict. */
  solution: z.ZodRawShape;
  /** Of a result from the practice app: what was asked and `given`, with nothing that follows from the position. */
  result: z.ZodRawShape;
}

export interface DrillTypes {
  schemas: Schemas;
  /** What is kept of a question once it is answered: enough to mark it. */
  facts: { fen: string };
  /** A question with its solution, which is stored whole. It holds the facts. */
  question: { fen: string };
  /** An answer, once it has been read. */
  given: unknown;
  /** The names of its variants. They are stored. */
  series: string;
  /** What is kept of a missed question, beside its position. */
  miss: object;
  /** The codes of its recaps. They are stored, and begin with the drill's name. */
  code: string;
}

type Awaitable<T> = T | Promise<T>;
type Body<T extends DrillTypes, Name extends keyof Schemas> = Fields<T['schemas'][Name]>;
/** As a request gives them. The drill checks them, as gRPC has no closed sets. */
export type Options<T extends DrillTypes> = Widened<Body<T, 'options'>>;

export interface Mark {
  /** 0 for a perfect answer. */
  error: number;
  points?: number;
}

/** An answer as a player's history shows it. */
export interface Recap<Code extends string = string> {
  /** The squares that were answered rightly and wrongly, where a drill has any. */
  right: SquareName[];
  wrong: SquareName[];
  /** What happened. */
  explanations: Explanation<Code>[];
}

/** One thing that was asked, as an analyst's export shows it. */
export interface Comparison {
  square: string;
  right: string;
  given: string;
  correct: boolean;
}

export interface Variant {
  sittingLength: number;
  answersPerChartPoint?: number;
  /** The `level` option that a good sitting suggests. */
  nextLevel?: Level;
}

/** Everything about one drill. Whatever needs a fact about a drill asks its definition, through the registry. */
export interface Drill<T extends DrillTypes> {
  /** As in "Answered …". */
  noun: string;
  schemas: T['schemas'];
  /** Each has its own sittings, personal best and chart. Count the square has them only for see ahead. */
  variants: Record<T['series'], Variant>;
  /** What members are ranked by. Null if it is always practice. */
  score: 'efficiency' | 'points' | null;
  /** Null if its questions are the player's own, so that nobody else's answers say how hard they are. */
  rating: RatingRule<T['facts'], T['given']> | null;
  /** Null if it borrows another drill's positions, or needs none. */
  finder: Finder | null;
  /** In place of a finder, if the engine must confirm a position before it is asked. */
  checker?: Checker;
  /** An answer that took longer is recorded as this. */
  mostMillis: number;

  /** What the options ask for. Refuses those that make no sense. */
  variant(options: Options<T>): { level?: Level; series?: T['series'] };
  seriesOf(facts: T['facts']): T['series'] | undefined;
  ask(options: Options<T>, supply: Supply): Promise<T['question'] & Provenance>;
  /** A question of any level, if `ask` takes a level even when none is picked. */
  askAnyLevel?(supply: Supply): Promise<T['question'] & Provenance>;
  /** The question on a position that the player gave, or why it has none. */
  askOn?(
    fen: string,
    options: Options<T>,
    random: Random,
    engine: Engine,
  ): Awaitable<T['question'] | { unsuitable: string }>;
  /** A question that trains a weak spot. Knowing the weak spot must not help to guess its answer. */
  train?(weakness: Weakness, supply: Supply, options: Options<T>): Promise<T['question'] & Provenance>;
  /** A question from the player's own games. `turns` goes up with each of their answers in this drill. */
  askCard?(supply: Supply, turns: number): Promise<T['question'] & Provenance>;
  /** Null if its misses do not wait to be retried. */
  retry: {
    /** It keeps no solution that follows from the position, so a retry is marked by the rules of the day. */
    keep(facts: T['facts']): T['miss'];
    ask(miss: T['miss'] & { fen: string }, random: Random, engine: Engine): Awaitable<T['question'] | undefined>;
    /** Whether a miss that an earlier version kept can no longer be asked. */
    isObsolete?(miss: T['miss'] & { fen: string }): boolean;
  } | null;
  prompt(question: T['question'], player: PlayerData): Awaitable<Body<T, 'prompt'>>;

  /** Undefined if it is no answer to this question. */
  read(facts: T['facts'], answer: Partial<Widened<Body<T, 'answer'>>>): T['given'] | undefined;
  /** Why `read` refuses. */
  unreadable: { reason: string; message: string };
  /** What a timeout is marked as. */
  blank: T['given'];
  mark(facts: T['facts'], given: T['given']): Mark;
  explain(question: T['question'], given: T['given'], player: PlayerData): Awaitable<Body<T, 'solution'>>;
  recap(facts: T['facts'], given: T['given'], timedOut: boolean): Recap<T['code']>;
  /** The English of its recaps. */
  sentences: Sentences<T['code']>;
  compare(facts: T['facts'], given: T['given']): Comparison[];
  /** The player's skills after a position that they had not seen. */
  tally?(skills: Skills, facts: T['facts'], given: T['given']): Skills;
  /** What an answer tested, from which the drill's weak spot is found. */
  trials?(facts: T['facts'], given: T['given']): Trial[];

  /** What the practice app keeps and uploads, beside what was given. */
  toResult(facts: T['facts']): Omit<Body<T, 'result'>, 'given'>;
  /** The question as today's rules solve it, and the answer to `read`. Undefined if it could not have been asked. */
  fromResult(
    result: Body<T, 'result'> & { fen: string },
    position: Position,
  ): { facts: T['facts']; answer: Partial<Widened<Body<T, 'answer'>>> } | undefined;
}
