import { playLine, positionFromFen, WORTH, type Ply } from '@chessdrills/chess';
import { makeSquare } from 'chessops';
import { playExchange } from '../drills/hanging/exchange';
import { explainer, type Explanation } from '../explanations/explanation';
import type { Replies } from './findings';
import { isSafe, replyPosition, type Situation } from './question';

/** Of most replies the engine has found only that they do not punish, so a trade is told of its own square alone. */
export const WRONG_REPLIES = {
  'reply.harmless': '{move} does no harm.',
  'reply.takesBack': '{move} only takes back.',
  'reply.weaker': '{move} is not the strongest move here.',
  'reply.refuted': '{move} looks strong, but fails to {answer:move}.',
  'reply.evenTrade': 'On {square}, {line} is only an even trade: {won:material} for {lost:material}.',
  'reply.losingTrade': 'On {square}, {line} gives up {lost:material} for {won:material}.',
} as const;
const explain = explainer(WRONG_REPLIES);

export interface WrongReply {
  /** The reply, and the moves that its sentence rests on. */
  line: string[];
  explanation: Explanation<keyof typeof WRONG_REPLIES>;
}

/** Undefined unless the reply is a capture that the exchange on its square does not pay for. */
function poorTrade({ san, captured, before, after, move }: Ply): WrongReply | undefined {
  const { gain: regained, captures } = playExchange(after, move.to);
  const line = [san, ...captures.map((capture) => capture.san)];
  // A new queen is neither won nor lost, so a list of pieces would not add up.
  if (!captured || WORTH[captured] > regained || line.some((each) => each.includes('='))) return undefined;
  const square = makeSquare(move.to);
  const victims = [{ role: captured, color: after.turn }, ...captures.map(({ victim }) => victim)];
  const of = (isOwn: boolean) =>
    victims
      .filter(({ color }) => (color === before.turn) === isOwn)
      .map(({ color, role }) => ({ square, color, role }));
  const code = WORTH[captured] === regained ? 'reply.evenTrade' : 'reply.losingTrade';
  return { line, explanation: explain(code, { square, line, won: of(false), lost: of(true) }) };
}

function takesBack({ fen, move }: Situation, reply: Ply): boolean {
  const [own] = move ? playLine(positionFromFen(fen), [move]) : [];
  return Boolean(own?.captured) && own?.move.to === reply.move.to;
}

/** Why a legal reply that is not accepted is wrong. */
export function explainWrongReply(question: Situation & Replies, move: string): WrongReply {
  const [, answer] = question.traps.find(([first]) => first === move) ?? [];
  if (answer) return { line: [move, answer], explanation: explain('reply.refuted', { move, answer }) };
  const [reply] = playLine(replyPosition(question), [move]);
  const trade = reply && poorTrade(reply);
  if (trade) return trade;
  const ifSafe = reply && takesBack(question, reply) ? 'reply.takesBack' : 'reply.harmless';
  return { line: [move], explanation: explain(isSafe(question) ? ifSafe : 'reply.weaker', { move }) };
}
