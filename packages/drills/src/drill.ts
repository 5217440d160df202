import type { Counts } from './drills/count/question';

/** What a player sends. Each drill reads its own field. */
export interface Answer {
  counts?: Partial<Record<string, Counts>>;
  hanging?: string[];
  result?: string;
  move?: string;
}

export interface Mark {
  /** 0 for a perfect answer. */
  error: number;
  points?: number;
}

/** How a drill's questions are shown, marked and explained. The question holds its solution, and is stored whole. */
export interface Drill<Question, Given, Prompt, Solution> {
  /** As in "Answered …". */
  noun: string;
  /** An answer that took longer is recorded as this. */
  mostMillis: number;
  /** What a timeout is marked as. */
  blank: Given;
  /** All that may be seen before the answer, beside the position. */
  prompt(question: Question): Prompt;
  /** Undefined if it is no answer to this question. */
  read(question: Question, answer: Answer): Given | undefined;
  /** Why `read` refuses. */
  unreadable: { reason: string; message: string };
  mark(question: Question, given: Given): Mark;
  explain(question: Question, given: Given): Solution;
}
