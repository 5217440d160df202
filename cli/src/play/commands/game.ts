import * as chess from '@chessdrills/chess';
import { type GameTree, nodeOf, positionOf, START, statusOf, statusText } from '@chessdrills/chess';
import { COLORS } from 'chessops';
import { Mistake } from '../mistake';
import type { Command, Reply, Table } from '../table';

/** Where the game now stands: the last move, the status and any comment. */
export function arrivedAt(table: Table, game: GameTree, lead?: string): Reply {
  const node = nodeOf(game);
  const move = node.id === START ? '' : chess.numberedMove(chess.moveText(game, node, table.options.notation));
  const said = [lead, move, statusText(statusOf(game))].filter(Boolean).join('  ');
  return { table: { ...table, game }, say: node.comment ? [said, `{${node.comment}}`] : [said] };
}

/** Puts another game on the table. */
export function begin(table: Table, game: GameTree, lead: string): Reply {
  const previous = table.game.nodes.length > 1 ? table.game : table.previous;
  return arrivedAt({ ...table, previous, saved: undefined }, game, lead);
}

/**
 * Plays all of the moves, or none. The line played becomes the game, and one taken back stays as a variation.
 * A game that was loaded with its result stays as it was, and what is played on it is the variation.
 */
export function playMoves(table: Table, texts: readonly string[]): Reply {
  let { game } = table;
  for (const text of texts) {
    if (statusOf(game).ending?.reason !== 'recorded') refuseIfOver(game);
    const reading = chess.readMove(positionOf(nodeOf(game)).position, text);
    if ('error' in reading)
      throw new Mistake(`${reading.error}${texts.length > 1 ? ' None of the moves was played.' : ''}`);
    game = game.result ? chess.tryMove(game, reading.move) : chess.makeMainLine(chess.play(game, reading.move));
  }
  return arrivedAt(table, game, chess.isOnMainLine(game) ? undefined : 'In a variation.');
}

function refuseIfOver(game: GameTree): void {
  const status = statusOf(game);
  if (status.ending) throw new Mistake(`The game is over. ${statusText(status)} Type undo or new.`);
}

function refuseToEnd(game: GameTree): void {
  refuseIfOver(game);
  if (game.result && chess.isOnMainLine(game)) {
    throw new Mistake(`This game has its result already (${game.result}). Play a variation, or type new.`);
  }
}

function stepping(step: (game: GameTree) => GameTree, name: string, lead: string): Command {
  return (table, argument) => {
    if (!/^([1-9]\d*|all)?$/i.test(argument)) throw new Mistake(`Type ${name}, ${name} 4 or ${name} all.`);
    let { game } = table;
    for (let left = /all/i.test(argument) ? Infinity : Number(argument || 1); left > 0; left--) {
      const next = step(game);
      if (next === game) break;
      game = next;
    }
    if (game === table.game) throw new Mistake(`There is nothing to ${name}.`);
    return arrivedAt(table, game, lead);
  };
}

function wasEndedHere(game: GameTree): boolean {
  const { declared } = nodeOf(game);
  return declared !== undefined && declared.reason !== 'recorded';
}

export const undo = stepping((game) => (wasEndedHere(game) ? chess.resume(game) : chess.undo(game)), 'undo', 'Back.');
export const redo = stepping(chess.redo, 'redo', 'Forward.');

export const newGame: Command = (table) => begin(table, chess.newGame(), 'New game.');

export const restore: Command = (table) => {
  if (!table.previous) throw new Mistake('There is no earlier game.');
  return begin(table, table.previous, 'Restored.');
};

export const resign: Command = (table, argument) => {
  refuseToEnd(table.game);
  const loser = argument ? COLORS.find((color) => color === argument.toLowerCase()) : statusOf(table.game).turn;
  if (!loser) throw new Mistake('Type resign, resign white or resign black.');
  return ended(table, chess.resign(table.game, loser));
};

export const draw: Command = (table) => {
  refuseToEnd(table.game);
  return ended(table, chess.draw(table.game));
};

function ended(table: Table, game: GameTree): Reply {
  return { table: { ...table, game }, say: [`${statusText(statusOf(game))} Type undo to play on.`] };
}
