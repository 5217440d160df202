import { Command, InvalidArgumentError, Option } from 'commander';
import { availableParallelism } from 'node:os';
import type { ReviewOptions } from '../review/review';
import { encodingOption } from './encoding-option';

const MOST_ENGINES = 256;

function engines(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_ENGINES) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_ENGINES}.`);
}

export const reviewCommand = new Command('review')
  .description('Find and explain the mistakes in games, with no server')
  .argument('<file>', 'a .pgn, .zip, .gz or .zst file, or - for standard input')
  .option('--player <name>', "review only this player's moves, and end with a report on them")
  .option('--json', 'print a line of JSON for each game')
  .addOption(new Option('--pgn', 'print the games as annotated PGN').conflicts('json'))
  .addOption(
    new Option('--engines <number>', 'how many games to review at once')
      .argParser(engines)
      .default(availableParallelism(), 'one for each core'),
  )
  .addOption(encodingOption())
  .action(async (file: string, options: ReviewOptions) => {
    const { review } = await import('../review/review');
    process.exitCode = await review(file, options);
  });
