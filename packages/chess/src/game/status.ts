import { type Color, opposite } from 'chessops';
import { withoutCounters } from '../fen';
import type { GameResult } from '../pgn/game';
import { SIDES } from '../words';
import {
  endOfLine,
  type Ending,
  type GameTree,
  lineTo,
  nodeOf,
  positionOf,
  type EndingRule,
  START,
  withNode,
} from './tree';

export interface GameStatus {
  turn: Color;
  moveNumber: number;
  isCheck: boolean;
  ending?: Ending;
  /** A draw that either player may claim. By the Laws of Chess it only ends the game at five times, or 75 moves. */
  claim?: 'repetition' | 'fiftyMoves';
}

const DRAW = '1/2-1/2';

const DRAWS: Partial<Record<Ending['reason'], string>> = {
  stalemate: 'Draw by stalemate',
  insufficientMaterial: 'Draw by insufficient material',
  repetition: 'Draw by repetition',
  fiftyMoves: 'Draw by the fifty-move rule',
  seventyFiveMoves: 'Draw by the seventy-five-move rule',
  agreement: 'Draw by agreement',
};

export function statusOf(game: GameTree, id = game.current): GameStatus {
  const node = nodeOf(game, id);
  const { position } = positionOf(node);
  const { turn, halfmoves } = position;
  // The FEN names an en passant square only when the capture is legal, just as the rule compares positions.
  const times = lineTo(game, id).filter(({ fen }) => withoutCounters(fen) === withoutCounters(node.fen)).length;

  const rules: [EndingRule, boolean][] = [
    ['checkmate', position.isCheckmate()],
    ['stalemate', position.isStalemate()],
    ['insufficientMaterial', position.isInsufficientMaterial()],
    ['repetition', times >= 5],
    ['seventyFiveMoves', halfmoves >= 150],
  ];
  const reason = rules.find(([, applies]) => applies)?.[0];
  const ending: Ending | undefined = reason
    ? { reason, result: reason === 'checkmate' ? winFor(opposite(turn)) : DRAW }
    : node.declared;
  const claim = times >= 3 ? 'repetition' : halfmoves >= 100 ? 'fiftyMoves' : undefined;
  return {
    turn,
    moveNumber: position.fullmoves,
    isCheck: position.isCheck(),
    ending,
    claim: ending ? undefined : claim,
  };
}

/** How the main line ends, or else the result that the game was given. */
export function resultOf(game: GameTree): GameResult {
  const end = endOfLine(game, START);
  const declared = lineTo(game, end).findLast((node) => node.declared)?.declared;
  return (declared ?? statusOf(game, end).ending)?.result ?? game.result ?? '*';
}

/** Gives the game a result, in place of any other that was declared. A last position that ends the game overrules it. */
export function withResult(game: GameTree, result: GameResult): GameTree {
  const overruled = lineTo(game, endOfLine(game, START)).filter(
    ({ declared }) => declared && declared.result !== result,
  );
  const cleared = overruled.reduce((tree, node) => withNode(tree, { ...node, declared: undefined }), game);
  return { ...cleared, result: result === '*' ? undefined : result };
}

export function resign(game: GameTree, loser: Color): GameTree {
  return declare(game, { result: winFor(opposite(loser)), reason: 'resignation' });
}

/** Draws by a claim where there is one, and otherwise by agreement. */
export function draw(game: GameTree): GameTree {
  return declare(game, { result: DRAW, reason: statusOf(game).claim ?? 'agreement' });
}

/** Takes back a resignation, or a draw that was agreed or claimed. */
export function resume(game: GameTree): GameTree {
  return withNode(game, { ...nodeOf(game), declared: undefined });
}

/** The game ends here, so the moves that followed are dropped. */
function declare(game: GameTree, declared: Ending): GameTree {
  if (statusOf(game).ending) return game;
  return { ...withNode(game, { ...nodeOf(game), declared, children: [] }), furthest: game.current };
}

/** Whole sentences, such as "White to move." or "Black wins by checkmate (0-1)." */
export function statusText({ turn, isCheck, ending, claim }: GameStatus): string {
  if (ending) return `${endingText(ending)} (${ending.result}).`;
  const toMove = `${SIDES[turn]} to move${isCheck ? ', in check' : ''}.`;
  if (!claim) return toMove;
  return `${toMove} A draw can be claimed by ${claim === 'repetition' ? 'threefold repetition' : 'the fifty-move rule'}.`;
}

function endingText({ result, reason }: Ending): string {
  if (result === DRAW) return DRAWS[reason] ?? 'The game was drawn';
  const winner = result === '1-0' ? 'white' : 'black';
  if (reason === 'checkmate') return `${SIDES[winner]} wins by checkmate`;
  return reason === 'resignation'
    ? `${SIDES[opposite(winner)]} resigns: ${SIDES[winner]} wins`
    : `${SIDES[winner]} won`;
}

function winFor(color: Color): Ending['result'] {
  return color === 'white' ? '1-0' : '0-1';
}
