import { OUTAGE_MILLIS } from '@chessdrills/drills';
import { dataFolder, POSTGRES } from '../../packages/runtime/test/databases';
import { GameSites, NO_GAME_SITES } from './game-sites';
import { startServer } from './product';
import { gamesDatabase } from './small-library';
import { startedFolder } from './started-folder';

/** The timeout of the few tests that would not fit the usual minute on a slow machine. */
export const LONG_TEST = 180_000;

export async function startedFolderCopy(options?) {
  return dataFolder(await startedFolder(), options);
}

/** Where a new site keeps its data: a folder, or PostgreSQL and Kafka under `npm run test:infra`. */
export async function newPlace(folderOptions?) {
  if (!POSTGRES) return startedFolderCopy(folderOptions);
  const { settings, remove } = await gamesDatabase();
  return { settings: { ...settings, KAFKA_BROKERS: process.env.TEST_KAFKA_BROKERS }, remove };
}

/** The whole product in this process, on a clock that moves only when told to. */
export class Site {
  now = Date.now();
  pingedAt = 0;

  async start(settings) {
    // The tests fill every core, which would starve an engine at its usual priority.
    const environment = { PORT: '0', GRPC_PORT: '0', LOG_LEVEL: 'error', ENGINE_NICE: '0', ...settings };
    this.server = await startServer({ ...NO_GAME_SITES, ...environment }, undefined, () => this.now);
    this.url = `http://127.0.0.1:${this.server.gateway.port}`;
    this.clients = this.server.host.context.clients;
    return this;
  }

  /** Lets time pass with the site up, pinging as a gateway would. To pass it with the site down, add to `now`. */
  async pass(millis) {
    const end = this.now + millis;
    while (end - this.pingedAt > OUTAGE_MILLIS) {
      this.now = this.pingedAt = Math.max(this.now, this.pingedAt + OUTAGE_MILLIS);
      await this.clients.drill.ping({});
    }
    this.now = end;
  }

  settled() {
    return this.server.host.settled();
  }

  /** How many events a player's stream in a log holds, private ones too. */
  async version(player, log = 'drill') {
    return (await this.clients.log(log).readEvents({ log, stream: player.id })).version;
  }

  stop() {
    return this.server.stop();
  }
}

/** A site for the tests of one file. Its `lichess` and `chesscom` are the fakes that it fetches from. */
export function useSite(settings = {}) {
  const gameSites = new GameSites();
  const site = Object.assign(new Site(), { gameSites, lichess: gameSites.lichess, chesscom: gameSites.chesscom });
  beforeAll(async () => {
    site.place = await newPlace();
    await gameSites.start();
    await site.start({ ...site.place.settings, ...gameSites.settings, ...settings });
  });
  afterAll(async () => {
    await site.stop();
    await gameSites.stop();
    await site.place.remove();
  });
  return site;
}
