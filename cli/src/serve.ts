import { pause, type Environment, type ProcessContext } from '@chessdrills/runtime';
import { setFlagsFromString } from 'node:v8';
import { announceSite } from './running-site';
import { startServer, type Server } from './server';
import { startWatchdog } from './watchdog/watchdog';

const SHUTDOWN_MILLIS = 20_000;

export async function serve(settings: Environment, only?: string[]): Promise<Server> {
  // Left to itself, V8 lets a busy heap reach four times what is live before it collects, and keeps that memory.
  setFlagsFromString('--heap-growing-percent=100');
  if (process.stdout.isTTY) console.log('Starting… The first time, setting up the database and games takes a moment.');
  const server = await startServer(settings, only);
  stopOnSignal(server);
  const { context, internalPort } = server.host;
  const { config } = context;
  // Only now, as a migration may rightly hold the thread for long.
  startWatchdog(context.logger);
  try {
    if (context.isWholeSite) announceSite(config, { ...internalPort, url: server.gateway?.url });
  } catch (err) {
    // A site on PostgreSQL can do without a data folder.
    context.logger.warn({ err }, 'Commands such as `doctor` will not find this server. Set DATA_DIR.');
  }
  context.logger.info({ only }, 'Started');
  if (server.gateway) {
    console.log(`\nChess Drills is running at ${server.gateway.url}`);
    await offerOperatorLink(context, server.gateway.url);
  }
  return server;
}

/** Finishes the requests in hand. Taking too long ends the process all the same. */
function stopOnSignal(server: Server): void {
  let stopping = false;
  const stop = () => {
    // A terminal signals both npm and us, and npm passes its own on.
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), SHUTDOWN_MILLIS).unref();
    void server.stop().then(() => process.exit());
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

/** In a deployment the account service may come up later, so this waits for it. */
async function offerOperatorLink({ clients, background: { signal } }: ProcessContext, url: string): Promise<void> {
  while (!signal.aborted) {
    const offer = await clients.account.createOperatorLink({}).catch(() => pause(1_000, signal));
    if (offer?.link)
      console.log(`\nTo make the first operator, open this within an hour:\n${url}/first-operator#${offer.link.token}`);
    if (offer) return;
  }
}
