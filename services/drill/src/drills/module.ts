import type * as proto from '@chessdrills/contracts/drill';
import type { DrillName, Focus, GivenOf, Pool, QuestionOf, SittingKind } from '@chessdrills/drills';
import type { ServiceContext } from '@chessdrills/runtime';
import type { Asking, Provenance } from '../domain/events';
import type { Player } from '../domain/player';
import type { Position } from '../position-supply';

/** A drill's own part of a message. */
type Part<Message extends { drill?: unknown }, Name> =
  Extract<Message['drill'], { $case: Name }> extends infer Case
    ? Case extends { value: infer Value }
      ? Value
      : never
    : never;

export type Drawn<Name extends DrillName> = QuestionOf<Name> & Provenance;
export type Asked<Name extends DrillName> = Drawn<Name> & Asking;

/** The player whom a question is for. */
export interface Seat {
  context: ServiceContext;
  playerId: string;
}

export interface Order extends Seat {
  player: Player;
  kind: SittingKind;
  /** A position from the libraries in play, or from the chosen one, that the player has not seen lately. */
  take(pool: Pool, purpose: string): Promise<Position>;
}

/** What the service needs of a drill, beyond the marking in `packages/drills`. */
export interface DrillModule<Name extends DrillName> {
  /** Whether it can be played for a list. */
  ranked: boolean;
  /** The focuses that it offers. `position` needs `onPosition`. */
  focuses: Focus[];
  /** Refuses options that make no sense. */
  sitting(options: Part<proto.Exercise, Name>, ranked: boolean): Pick<SittingKind, 'level' | 'series'>;
  draw(options: Part<proto.Exercise, Name>, order: Order): Promise<Drawn<Name>>;
  /** The question on a position that the player gave, or why it has none. */
  onPosition?(fen: string, options: Part<proto.Exercise, Name>): QuestionOf<Name> | { unsuitable: string };
  prompt(question: Asked<Name>, seat: Seat): Part<proto.Question, Name> | Promise<Part<proto.Question, Name>>;
  solution(
    question: Asked<Name>,
    given: GivenOf<Name>,
    seat: Seat,
  ): Part<proto.Verdict, Name> | Promise<Part<proto.Verdict, Name>>;
  /** What is published. */
  facts(question: Asked<Name>, given: GivenOf<Name>): Part<proto.QuestionClosed, Name>;
}
