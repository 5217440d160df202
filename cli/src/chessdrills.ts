#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { controlCommand } from './commands/control';
import { demoCommand } from './commands/demo';
import { maintenanceCommands } from './commands/maintenance';
import { operatorLinkCommand } from './commands/operator-link';
import { pgnCommand } from './commands/pgn';
import { playCommand } from './commands/play';
import { replayCommand } from './commands/replay';
import { reviewCommand } from './commands/review';
import { serveCommand } from './commands/serve';
import { stripeCommand } from './commands/stripe';

// A closed pipe, as in `chessdrills pgn clean FILE | head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const program = new Command('chessdrills')
  .description(description)
  .version(version)
  .addCommand(serveCommand)
  .addCommand(demoCommand)
  .addCommand(controlCommand)
  .addCommand(pgnCommand)
  .addCommand(reviewCommand)
  .addCommand(playCommand)
  .addCommand(replayCommand)
  .addCommand(operatorLinkCommand)
  .addCommand(stripeCommand);
for (const command of maintenanceCommands) program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`chessdrills: ${error instanceof Error ? error.message : String(error)}`);
}
