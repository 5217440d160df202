import { endOfLine, type GameTree, goTo, looksLikeFen, newGame, nodeOf, readFen, START } from '@chessdrills/chess';
import { decodeText, PgnFileError, toGameTree, writeGameTree } from '@chessdrills/chess/pgn';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { readFile } from '../../pgn/read-file';
import { InputError } from '../input-error';
import type { Command } from '../state';
import { begin } from './game';

const LONGEST_FEN_FILE = 1_000;
const MOST_WARNINGS = 5;

/** As a shell would take it: in quotes, or from the home folder. */
function pathOf(typed: string): string {
  return resolve(typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=\/)/, homedir));
}

export function gameFromFen(fen: string): GameTree {
  const reading = readFen(fen);
  if ('error' in reading) throw new InputError(`Invalid FEN: ${reading.error}.`);
  return newGame(reading.position);
}

/** A file's game with a number, at its last move, and what else the players should know of the file. */
export async function gameFromFile(
  typed: string,
  number: number,
  encoding?: string,
): Promise<{ game: GameTree; notes: string[] }> {
  const path = pathOf(typed);
  const text = shortText(path, LONGEST_FEN_FILE) ?? '';
  if (looksLikeFen(text)) return { game: gameFromFen(text), notes: [] };

  let found: { game: GameTree; notes: string[] } | undefined;
  let records = 0;
  try {
    for await (const record of readFile(path, encoding)) {
      records = record.record;
      if (found) return { ...found, notes: [...found.notes, `There are more games: load ${typed} ${records}`] };
      if (records < number) continue;
      if (record.kind === 'skipped') throw new InputError(`Game ${number}, line ${record.line}: ${record.reason}.`);
      const reading = toGameTree(record.game);
      if ('error' in reading) throw new InputError(reading.error);
      const notes = record.warnings.slice(0, MOST_WARNINGS).map(({ line, reason }) => `Line ${line}: ${reason}.`);
      if (record.warnings.length > MOST_WARNINGS) {
        notes.push(`To see all ${record.warnings.length} warnings, run: chessdrills pgn check ${typed}`);
      }
      found = { game: goTo(reading.game, endOfLine(reading.game, START)), notes };
    }
  } catch (error) {
    throw error instanceof PgnFileError ? new InputError(`${error.message}.`) : error;
  }
  if (!found) throw new InputError(`The file has only ${records} game${records === 1 ? '' : 's'}.`);
  return found;
}

/** Undefined for anything but a file that can be read and is no longer than this. */
function shortText(path: string, mostBytes: number): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= mostBytes ? decodeText(readFileSync(path)) : undefined;
  } catch {
    return undefined;
  }
}

export const load: Command = async (state, argument) => {
  if (!argument) throw new InputError('Type load and a FEN, or the name of a PGN file.');
  const [, name = argument, number = '1'] =
    (!existsSync(pathOf(argument)) && /^(.+?)\s+([1-9]\d*)$/.exec(argument)) || [];
  const isFile = existsSync(pathOf(name)) || /\.\w+$/.test(name);
  if (!isFile && looksLikeFen(argument)) return begin(state, gameFromFen(argument), 'Loaded.');
  // What `save` wrote is in UTF-8.
  const encoding = pathOf(name) === state.saved?.path ? undefined : state.encoding;
  const { game, notes } = await gameFromFile(name, Number(number), encoding);
  const reply = begin(state, game, 'Loaded.');
  return { ...reply, say: [...(reply.say ?? []), ...notes] };
};

export const fen: Command = (state, argument) =>
  argument ? begin(state, gameFromFen(argument), 'Loaded.') : { say: [nodeOf(state.game).fen] };

/** Unless forced, it replaces only what this game's last save wrote. */
export function saving({ force }: { force: boolean }): Command {
  return (state, argument) => {
    const { game, saved } = state;
    const path = argument ? pathOf(argument) : saved?.path;
    if (!path) throw new InputError('Type save and a file name, as in save game.pgn.');
    const text = /\.fen$/i.test(path) ? `${nodeOf(game).fen}\n` : writeGameTree(game);
    const isOurs = saved?.path === path && shortText(path, Buffer.byteLength(saved.text)) === saved.text;
    try {
      writeFileSync(path, text, { flag: force || isOurs ? 'w' : 'wx' });
    } catch (error) {
      const { code, errno = 0 } = error as NodeJS.ErrnoException;
      if (code === 'EEXIST')
        throw new InputError(`${path} exists. Choose another name, or replace it: save! ${argument}`);
      throw new InputError(`Cannot write ${path}: ${getSystemErrorMap().get(errno)?.[1] ?? 'it is not a file name'}.`);
    }
    return { state: { ...state, saved: { path, text } }, say: [`Saved to ${path}`] };
  };
}
