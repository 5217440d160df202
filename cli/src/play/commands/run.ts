import { looksLikeMove, nodeOf, positionOf, readMove } from '@chessdrills/chess';
import { InputError } from '../input-error';
import type { Command, Reply, PlayState } from '../state';
import { flip, set, show } from './display';
import { fen, load, saving } from './files';
import { draw, newGame, playMoves, redo, resign, restore, undo } from './game';
import { attackers, movers, moves, pgn, piece } from './queries';

// It fits an 80×24 screen.
const HELP = `e4  Nf3  Ng1-f3  g1f3  O-O  e8=Q    Move, in any notation; or several at once
undo [N|all], redo [N|all]          Take moves back, or play them again
new                                 Start again
restore                             Bring back the game before new or load
resign [white|black]                Resign, by default for the side to move
draw                                Claim a draw, or agree one
flip                                Turn the board round
moves [SQUARE]                      List the legal moves
attackers SQUARE                    The pieces that attack it (e4, or 0 to 63)
movers SQUARE                       The pieces that can move there
piece [NUMBER|SQUARE]               A piece's number and the squares it attacks
show PANEL                          control, attack, move, history, captured
fen, pgn                            Print the position, or the game
load FEN, load FILE [N]             Set up a position, or open a file's game N
save FILE, save! FILE               Save as PGN, or .fen; save! replaces a file
set [OPTION VALUE]                  notation, pieces, orientation or panels
help, quit`;

const help: Command = () => ({ say: HELP.split('\n') });
const quit: Command = () => ({ quits: true });

const COMMANDS = new Map<string, Command>(
  Object.entries({
    ...{ undo, redo, new: newGame, restore, resign, draw },
    ...{ moves, attackers, movers, piece, fen, pgn },
    ...{ load, save: saving({ force: false }), 'save!': saving({ force: true }) },
    ...{ flip, set, show, help, '?': help, quit, exit: quit },
  }),
);

const MOVE_NUMBERS = /(?<!\S)\d+\s*[.…]+/g;

/** `e4 e5` is two moves where the first can be played, and otherwise one from square to square, like `e2 e4`. */
function movesIn({ game }: PlayState, line: string): string[] | undefined {
  const words = line.replace(MOVE_NUMBERS, ' ').trim().split(/\s+/);
  const [first = ''] = words;
  const areSeveral = words.every(looksLikeMove) && 'move' in readMove(positionOf(nodeOf(game)).position, first);
  if (!areSeveral && looksLikeMove(line)) return [line];
  return looksLikeMove(first) ? words : undefined;
}

/** Carries out one line. Wrong input gives a reply that changes nothing. */
export async function run(state: PlayState, line: string): Promise<Reply> {
  const [, word = '', argument = ''] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  if (!word) return {};
  try {
    const command = COMMANDS.get(word.toLowerCase());
    if (command) return await command(state, argument);
    const typed = movesIn(state, line);
    if (typed) return playMoves(state, typed);
    throw new InputError(`"${word.slice(0, 30)}" is not a move or a command. Type help for the list.`);
  } catch (error) {
    if (error instanceof InputError) return { say: [error.message], isError: true };
    throw error;
  }
}
