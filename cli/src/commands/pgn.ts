import { Command } from 'commander';
import type { CheckOptions } from '../pgn/check';
import { encodingOption } from './encoding-option';

const FILE = 'a .pgn, .zip, .gz or .zst file, a list of FENs or EPD lines, or - for standard input';

export const pgnCommand = new Command('pgn').description('Check and tidy files of games');

pgnCommand
  .command('check')
  .description('Count the games in a file, and say which are skipped and why')
  .argument('<file>', FILE)
  .option('--json', 'print the report as JSON')
  .option('--one-core', 'check a large file on one core, where it would use two')
  .addOption(encodingOption())
  .action(async (file: string, options: CheckOptions) => {
    const { check } = await import('../pgn/check');
    process.exitCode = await check(file, options);
  });

pgnCommand
  .command('clean')
  .description('Print the accepted games as standard PGN in UTF-8')
  .argument('<file>', FILE)
  .addOption(encodingOption())
  .action(async (file: string, { encoding }: { encoding?: string }) => {
    const { clean } = await import('../pgn/clean');
    process.exitCode = await clean(file, encoding);
  });
