import { Command } from 'commander';
import type { DoctorOptions } from '../doctor';
import { asSettings, type ServerOptions } from './server-options';

const load = () => import('../maintenance');
const settings = (options: ServerOptions) => ({ ...process.env, ...asSettings(options) });

function command(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .option(
      '--data <folder>',
      'folder of the embedded database, unless DATABASE_URL is set (default: chessdrills-data)',
    );
}

export const maintenanceCommands = [
  command('doctor', 'say what is not ready; with a Stripe test key, also try a Checkout for each plan')
    .option('--mail <address>', 'send a test message there')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nRun it beside the server, with the same settings. Its status is 1 if anything is urgent.')
    .action(async (options: ServerOptions & DoctorOptions) =>
      (await import('../doctor')).doctor(settings(options), options),
    ),

  command('backup', 'write all events and records to a new file, whether or not the site is running')
    .argument('<file>')
    .action(async (file: string, options: ServerOptions) => (await load()).backUpSite(settings(options), file)),

  command('restore', 'load a backup into an empty database or folder')
    .argument('<file>')
    .action(async (file: string, options: ServerOptions) => (await load()).restoreSite(settings(options), file)),

  command('rebuild', "empty a service's views, so that they fill again from the logs")
    .argument('<service>', 'billing, analysis, drill or ranking')
    .action(async (service: string, options: ServerOptions) => (await load()).rebuildViews(settings(options), service)),

  command('parked', 'list the streams that a view could not apply')
    .option('--json', 'print JSON')
    .action(async (options: ServerOptions & { json?: true }) =>
      (await load()).showParked(settings(options), options.json ?? false),
    ),

  command('retry', 'have parked streams read again from the log')
    .argument('[stream]', 'one stream; all of them if left out')
    .action(async (stream: string | undefined, options: ServerOptions) =>
      (await load()).retryParked(settings(options), stream),
    ),
];
