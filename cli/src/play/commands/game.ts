import * as chess from '@chessdrills/chess';
import { type GameTree, nodeOf, positionOf, START, statusOf, statusText } from '@chessdrills/chess';
import { COLORS } from 'chessops';
import { InputError } from '../input-error';
import type { Command, Reply, PlayState } from '../state';

/** Where the game now stands: the last move, the status and any comment. */
export function arrivedAt(state: PlayState, game: GameTree, lead?: string): Reply {
  const node = nodeOf(game);
  const move = node.id === START ? '' : chess.numberedMove(chess.moveText(game, node, state.options.notation));
  const said = [lead, move, statusText(statusOf(game))].filter(Boolean).join('  ');
  return { state: { ...state, game }, say: node.comment ? [said, `{${node.comment}}`] : [said] };
}

/** Starts another game, and keeps the last one for `restore`. */
export function begin(state: PlayState, game: GameTree, lead: string): Reply {
  const previous = state.game.nodes.length > 1 ? state.game : state.previous;
  return arrivedAt({ ...state, previous, saved: undefined }, game, lead);
}

/**
 * Plays all of the moves, or none. The line played becomes the game, and one taken back stays as a variation.
 * A game that was loaded with its result stays as it was, and what is played on it is the variation.
 */
export function playMoves(state: PlayState, texts: readonly string[]): Reply {
  let { game } = state;
  for (const text of texts) {
    if (statusOf(game).ending?.reason !== 'recorded') refuseIfOver(game);
    const reading = chess.readMove(positionOf(nodeOf(game)).position, text);
    if ('error' in reading)
      throw new InputError(`${reading.error}${texts.length > 1 ? ' None of the moves was played.' : ''}`);
    game = game.result ? chess.tryMove(game, reading.move) : chess.makeMainLine(chess.play(game, reading.move));
  }
  return arrivedAt(state, game, chess.isOnMainLine(game) ? undefined : 'In a variation.');
}

function refuseIfOver(game: GameTree): void {
  const status = statusOf(game);
  if (status.ending) throw new InputError(`The game is over. ${statusText(status)} Type undo or new.`);
}

function refuseToEnd(game: GameTree): void {
  refuseIfOver(game);
  if (game.result && chess.isOnMainLine(game)) {
    throw new InputError(`This game has its result already (${game.result}). Play a variation, or type new.`);
  }
}

function stepping(step: (game: GameTree) => GameTree, name: string, lead: string): Command {
  return (state, argument) => {
    if (!/^([1-9]\d*|all)?$/i.test(argument)) throw new InputError(`Type ${name}, ${name} 4 or ${name} all.`);
    let { game } = state;
    for (let left = /all/i.test(argument) ? Infinity : Number(argument || 1); left > 0; left--) {
      const next = step(game);
      if (next === game) break;
      game = next;
    }
    if (game === state.game) throw new InputError(`There is nothing to ${name}.`);
    return arrivedAt(state, game, lead);
  };
}

function wasEndedHere(game: GameTree): boolean {
  const { declared } = nodeOf(game);
  return declared !== undefined && declared.reason !== 'recorded';
}

export const undo = stepping((game) => (wasEndedHere(game) ? chess.resume(game) : chess.undo(game)), 'undo', 'Back.');
export const redo = stepping(chess.redo, 'redo', 'Forward.');

export const newGame: Command = (state) => begin(state, chess.newGame(), 'New game.');

export const restore: Command = (state) => {
  if (!state.previous) throw new InputError('There is no earlier game.');
  return begin(state, state.previous, 'Restored.');
};

export const resign: Command = (state, argument) => {
  refuseToEnd(state.game);
  const loser = argument ? COLORS.find((color) => color === argument.toLowerCase()) : statusOf(state.game).turn;
  if (!loser) throw new InputError('Type resign, resign white or resign black.');
  return ended(state, chess.resign(state.game, loser));
};

export const draw: Command = (state) => {
  refuseToEnd(state.game);
  return ended(state, chess.draw(state.game));
};

function ended(state: PlayState, game: GameTree): Reply {
  return { state: { ...state, game }, say: [`${statusText(statusOf(game))} Type undo to play on.`] };
}
