import {
  allMoves,
  attackersOf,
  legalMove,
  moversTo,
  nodeOf,
  type NumberedPiece,
  numberedPieces,
  pieceWithNumber,
  positionOf,
  readSquare,
  SIDES,
  squaresAttackedBy,
  writeMove,
} from '@chessdrills/chess';
import { writeGameTree } from '@chessdrills/chess/pgn';
import { COLORS, makeSquare, type Square } from 'chessops';
import { sortedNames } from '../../control/report';
import { InputError } from '../input-error';
import type { Command } from '../state';

const named = ({ role, square, number }: NumberedPiece) => `${role} ${makeSquare(square)} (${number})`;

function squareIn(argument: string, command: string): Square {
  const square = readSquare(argument);
  if (square === undefined) throw new InputError(`Give a square from a1 to h8, or 0 to 63, as in ${command} e4.`);
  return square;
}

export const moves: Command = ({ game, options }, argument) => {
  const { position } = positionOf(nodeOf(game));
  const origin = argument ? squareIn(argument, 'moves') : undefined;
  const texts = allMoves(position)
    .filter(({ from }) => origin === undefined || from === origin)
    .map((move) => writeMove(position, legalMove(position, move), options.notation));
  const where = origin === undefined ? '' : ` from ${makeSquare(origin)}`;
  const count = `${SIDES[position.turn]} has ${texts.length || 'no'} legal move${texts.length === 1 ? '' : 's'}${where}`;
  return { say: [texts.length > 0 ? `${count}: ${texts.sort().join(' ')}` : `${count}.`] };
};

function reaching(command: string, query: typeof attackersOf, verb: string): Command {
  return ({ game }, argument) => {
    const square = squareIn(argument, command);
    const say = COLORS.map((color) => {
      const pieces = query(positionOf(nodeOf(game)), color, square);
      return `${SIDES[color]} ${verb} ${makeSquare(square)} with: ${pieces.map(named).join(', ') || 'nothing'}`;
    });
    return { say };
  };
}

export const attackers = reaching('attackers', attackersOf, 'attacks');
export const movers = reaching('movers', moversTo, 'can move to');

/** Digits are a piece's number here, and never a square. */
export const piece: Command = ({ game }, argument) => {
  const numbered = positionOf(nodeOf(game));
  if (!argument) {
    const army = (color: string) => numberedPieces(numbered).filter((it) => it.color === color);
    return { say: COLORS.map((color) => `${SIDES[color]}: ${army(color).map(named).join(', ')}`) };
  }
  const square = /^[a-h]/i.test(argument) ? squareIn(argument, 'piece') : undefined;
  if (square === undefined && !/^-?(1[0-6]|[1-9])$/.test(argument)) {
    throw new InputError("Give a square, or a piece's number: 1 to 16 for White, and -1 to -16 for Black.");
  }
  const found = pieceWithNumber(numbered, square === undefined ? Number(argument) : (numbered.numbers[square] ?? 0));
  if (!found)
    return {
      say: [square === undefined ? `Piece ${argument} is not on the board.` : `${makeSquare(square)} is empty.`],
    };
  const attacked = sortedNames(squaresAttackedBy(numbered, found.number)).join(' ');
  const it = `${SIDES[found.color]}'s ${found.role} on ${makeSquare(found.square)}`;
  return { say: [`Piece ${found.number} is ${it}. It attacks: ${attacked}`] };
};

export const pgn: Command = ({ game }) => ({ say: writeGameTree(game).trimEnd().split('\n') });
