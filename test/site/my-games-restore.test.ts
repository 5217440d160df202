import { getTableName } from 'drizzle-orm';
import { join } from 'node:path';
import { temporaryFolder } from '../../packages/runtime/test/databases';
import { backUpTo, restoreFrom } from '../support/maintenance';
import { actingAs, firstOperator } from '../support/operator';
import { finishedReport, gameOn, QUEEN_BLUNDER, sendGames } from '../support/own-games';
import { PASSWORD, Player } from '../support/player';
import { eventually } from '../support/process';
import { analysis, openDatabase, query, sql } from '../support/product';
import { LONG_TEST, Site, startedFolderCopy } from '../support/site';

const folder = temporaryFolder();
const site = new Site();
let place;

afterAll(async () => {
  await place.remove();
  folder.remove();
});

async function serving(settings, work) {
  await site.start(settings);
  return work().finally(() => site.stop());
}

/** The tables of analysis that have a row of the player's, in a folder that no server has open. */
async function tablesHolding({ id }, settings) {
  const database = await openDatabase(settings);
  const holding = [];
  for (const table of [...analysis.records, analysis.jobs]) {
    const rows = await query(database.db, sql`select 1 from ${table} t where t::text like ${`%${id}%`}`);
    if (rows.length > 0) holding.push(getTableName(table));
  }
  await database.close();
  return holding;
}

test(
  'games, reviews and cards outlast a backup, waiting games go on after it, and all go with the account',
  async () => {
    place = await startedFolderCopy();
    const [backup, restored] = [join(folder.path, 'backup'), { DATA_DIR: join(folder.path, 'restored') }];
    const ben = new Player(site);

    const mistakes = await serving(place.settings, async () => {
      await sendGames(await ben.signUp(), gameOn(1) + gameOn(2, QUEEN_BLUNDER));
      await finishedReport(ben);
      await ben.ok('DELETE', `/games/reviews/${(await ben.ok('GET', '/games/reviews')).games[1].id}`);
      return ben.ok('GET', '/games/mistakes');
    });

    await serving({ ...place.settings, ENGINE_PATH: '/bin/false' }, async () => {
      await sendGames(ben, gameOn(3) + gameOn(4));
      const report = { reviewed: 1, waiting: 2, isEngineDown: true };
      await eventually(async () => expect(await ben.ok('GET', '/games/report')).toMatchObject(report));
      const { services } = await (await firstOperator(site)).ok('GET', '/admin/health');
      const { jobs } = services.find(({ name }) => name === 'analysis');
      expect(jobs).toMatchObject([{ kind: 'review games', unfinished: 1, backlog: 2 }]);
      expect(await site.server.host.context.metrics.registry.metrics()).toMatch(/^chessdrills_review_queue_games 2$/m);
    });

    await backUpTo(backup, place.settings);
    await restoreFrom(backup, restored);
    expect(await tablesHolding(ben, restored)).toEqual([
      'game_sources',
      'own_games',
      'removed_games',
      'mistake_cards',
      'review_allowances',
    ]);

    await serving(restored, async () => {
      expect(await finishedReport(ben)).toMatchObject({ reviewed: 3, isEngineDown: false, allowance: { left: 96 } });
      expect(await ben.ok('GET', '/games/mistakes')).toEqual(mistakes);
      const caller = await actingAs(ben);
      await ben.ok('POST', '/account/deletion', { password: PASSWORD });
      // A token outlives its account by a minute, and shows when analysis has done its part.
      await eventually(async () => {
        expect(await site.clients.myGames.getGamesReport({}, caller)).toMatchObject({ allowance: { left: 100 } });
      });
    });
    expect(await tablesHolding(ben, restored)).toEqual([]);
  },
  LONG_TEST,
);
