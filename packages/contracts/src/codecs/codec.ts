import type { Submission, BodyOf, DrillName, Widened } from '@chessdrills/drills';
import type * as proto from '../drill';

/** Between a plain value and its protobuf message. What is decoded still has to be checked against its closed sets. */
export interface Codec<Plain, Message, Decoded = Widened<Plain>> {
  encode: (plain: Plain) => Message;
  decode: (message: Message) => Decoded;
}

/** For a message that has the same fields. */
export const SAME = { encode: <T>(plain: T) => plain, decode: <T>(message: T) => message };

/** A drill's own case of a message's `oneof`. It is `never` until the drill is added there. */
export type Case<Message extends { drill?: unknown }, Name> = Extract<
  Message['drill'],
  { $case: Name; value: unknown }
>['value'];

type WithoutDrill<T> = T extends unknown ? Omit<T, 'drill'> : never;
export type Facts<Name extends DrillName> = WithoutDrill<Submission<Name>>;

export interface DrillCodec<Name extends DrillName> {
  options: Codec<BodyOf<Name, 'options'>, Partial<Case<proto.Exercise, Name>>>;
  prompt: Codec<BodyOf<Name, 'prompt'>, Case<proto.Question, Name>>;
  solution: Codec<BodyOf<Name, 'solution'>, Case<proto.Verdict, Name>>;
  /** What is published. It is given a whole question, so it must name the fields that may be seen. */
  facts: Codec<Facts<Name>, Case<proto.QuestionClosed, Name>, Facts<Name>>;
}
