import { SIDES } from '@chessdrills/chess';
import type { OpeningJudgement, QuestionOf, VerdictOf } from '@chessdrills/contracts/http';
import type { Refutation } from '@chessdrills/drills';
import type { Color } from 'chessops';
import { verdictText, type VerdictText } from '../../../sitting/verdict-text';
import { spokenMove } from '../../../game/move-text';
import type { Answered } from './line.reducer';

type Question = QuestionOf<'opening'>;
type Verdict = VerdictOf<'opening'>;

export const OCCASIONS: Record<Question['occasion'], string> = {
  new: 'New',
  shown: 'Now from memory',
  due: 'Repeat: due',
  missed: 'Repeat: missed last time',
  early: 'Repeat: ahead of time',
};

export const colourIn = ({ fen }: Question): Color => (fen.includes(' b ') ? 'black' : 'white');

export const alternatives = ({ prepared, expected }: Verdict) => prepared.filter((san) => san !== expected);

/** `say` writes a move. */
export function textOf(verdict: Verdict, say = (san: string) => san): VerdictText {
  const { error, given, expected, isKnownMistake } = verdict;
  if (error === 0) return verdictText(verdict, { headline: `${say(given)} is right` });
  const detail = given
    ? `${say(given)} is ${isKnownMistake ? 'a known mistake' : 'not prepared'}`
    : 'It will come back soon';
  return verdictText(verdict, { headline: `The move is ${say(expected)}`, detail });
}

const sentences = (...parts: (string | false | undefined)[]) =>
  parts.flatMap((part) => (part ? part.replace(/(?<![.!?…])$/, '.') : [])).join(' ');

export function verdictAnnouncement({ verdict }: Answered): string {
  const { headline, detail } = textOf(verdict, spokenMove);
  const others = alternatives(verdict).map(spokenMove).join(', ');
  const { mistakeComment, leadComment, comment } = verdict;
  const endings = verdict.finalComments.map((last) => `After ${spokenMove(last.reply)}: ${last.comment}`);
  return sentences(
    headline,
    detail,
    mistakeComment,
    leadComment,
    comment,
    ...endings,
    others && `Also prepared: ${others}`,
  );
}

/** What comes later than a question or its verdict, and must not have them read out again. */
export function asideAnnouncement(miss: OpeningJudgement | undefined, ofLesson: Refutation | undefined, tried: string) {
  return sentences(
    miss?.refutation && `${spokenMove(miss.move)} is refuted`,
    miss?.reason,
    tried && `${spokenMove(tried)} is not the move that is shown`,
    ofLesson && `The engine refutes this move, so check your file. ${ofLesson.reason}`,
  );
}

function lessonAnnouncement({ move, comment, reason, leadComment }: NonNullable<Question['lesson']>): string {
  return sentences(`Play ${spokenMove(move)}`, comment || reason, leadComment);
}

/** It repeats a right answer's verdict, which it may cut short, and gives every move that the player did not make. */
export function questionAnnouncement(question: Question, latest: Answered | null, continues: boolean): string {
  const known = continues && latest ? latest.question.moves.length + 1 : 0;
  const moves = question.moves.slice(known).map(spokenMove).join(', ');
  return sentences(
    latest?.verdict.error === 0 && `${spokenMove(latest.verdict.given)} was right`,
    !continues && `A line of ${question.chapter || question.repertoireName}`,
    moves && `${continues ? 'Then' : 'It begins'} ${moves}`,
    OCCASIONS[question.occasion],
    `Your move as ${SIDES[colourIn(question)]}`,
    question.lesson && lessonAnnouncement(question.lesson),
  );
}
