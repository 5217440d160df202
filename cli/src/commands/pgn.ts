import { Command } from 'commander';
import { encodingOption } from './encoding-option';

const FILE = 'a .pgn, .zip, .gz or .zst file, a list of FENs or EPD lines, or - for standard input';

export const pgnCommand = new Command('pgn').description('Check and tidy files of games');

pgnCommand
  .command('check')
  .description('Count the games in a file, and say which are skipped and why')
  .argument('<file>', FILE)
  .option('--json', 'print the report as JSON')
  .addOption(encodingOption())
  .action(async (file: string, { json = false, encoding }: { json?: boolean; encoding?: string }) => {
    const { check } = await import('../pgn/check');
    process.exitCode = await check(file, json, encoding);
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
