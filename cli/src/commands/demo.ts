import { Command } from 'commander';
import { asSettings, withServerOptions, type ServerOptions } from './server-options';

const DEFAULTS = { port: '3001', grpcPort: '50052', data: 'chessdrills-demo' };

export const demoCommand = withServerOptions(new Command('demo'), DEFAULTS)
  .description('run a separate site with months of simulated play')
  .action(async (options: ServerOptions) => {
    const { demo } = await import('../demo/demo');
    // The rest of the environment is left out, so that simulated players can never reach a real database.
    const { LICHESS_URL, CHESSCOM_URL } = process.env;
    const gameSites = { LICHESS_URL: LICHESS_URL || 'off', CHESSCOM_URL: CHESSCOM_URL || 'off' };
    await demo({ ...gameSites, ...asSettings({ ...DEFAULTS, ...options }) });
  });
