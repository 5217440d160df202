import type * as proto from '@chessdrills/contracts/drill';
import type { Answered, DrillName, FactsByDrill, GivenOf, QuestionOf } from '@chessdrills/drills';
import type { Provenance } from '@chessdrills/drills/play';
import type { ServiceContext } from '@chessdrills/runtime';
import type { Asking } from '../domain/events';

/** A drill's own part of a message. */
type Part<Message extends { drill?: unknown }, Name> =
  Extract<Message['drill'], { $case: Name }> extends infer Case
    ? Case extends { value: infer Value }
      ? Value
      : never
    : never;

type Asked<Name extends DrillName> = QuestionOf<Name> & Provenance & Asking;

/** The player whom a question is for. */
export interface Seat {
  context: ServiceContext;
  playerId: string;
}

/** What the service needs of a drill, beyond the setting and marking in `packages/drills`. */
export interface DrillModule<Name extends DrillName> {
  /** Whether it can be played for a list. */
  ranked: boolean;
  prompt(question: Asked<Name>, seat: Seat): Part<proto.Question, Name> | Promise<Part<proto.Question, Name>>;
  solution(
    question: Asked<Name>,
    given: GivenOf<Name>,
    seat: Seat,
  ): Part<proto.Verdict, Name> | Promise<Part<proto.Verdict, Name>>;
  /** What is published. */
  facts(
    question: Asked<Name> | (FactsByDrill[Name] & Omit<Answered, 'drill' | 'given'>),
    given: GivenOf<Name>,
  ): Part<proto.QuestionClosed, Name>;
}
