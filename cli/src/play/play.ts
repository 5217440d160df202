import { newGame } from '@chessdrills/chess';
import { encodingNamed, plainText } from '@chessdrills/chess/pgn';
import { gameFromFen, gameFromFile } from './commands/files';
import { InputError } from './input-error';
import { OPTION_NAMES, type OptionName, readOption, rememberedOptions } from './options';
import { playInPipe } from './pipe';
import { playOnScreen } from './screen';
import type { PlayState } from './state';

export type PlayArguments = Partial<Record<'fen' | 'pgn' | 'encoding' | OptionName, string>>;

export async function play(given: PlayArguments): Promise<void> {
  const state = await setUp(given).catch((error: unknown) => {
    throw error instanceof InputError ? new Error(plainText(error.message)) : error;
  });
  const isScreen = process.stdin.isTTY && process.stdout.isTTY && process.env['TERM'] !== 'dumb';
  await (isScreen ? playOnScreen(state) : playInPipe(state));
}

async function setUp({ fen, pgn, encoding: label, ...flags }: PlayArguments): Promise<PlayState> {
  if (fen !== undefined && pgn !== undefined) throw new InputError('Give --fen or --pgn, not both.');
  const encoding = label && encodingNamed(label);
  const options = rememberedOptions();
  for (const name of OPTION_NAMES) {
    const value = flags[name];
    if (value !== undefined) Object.assign(options, { [name]: readOption(name, value) });
  }
  const game =
    fen !== undefined ? gameFromFen(fen) : pgn !== undefined ? (await gameFromFile(pgn, 1, encoding)).game : newGame();
  return { game, options, isFlipped: false, encoding };
}
