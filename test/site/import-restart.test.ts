import { POSTGRES } from '../../packages/runtime/test/databases';
import { PASSWORD, Player } from '../support/player';
import { eventually, serve } from '../support/process';
import { LONG_TEST, newPlace } from '../support/site';
import { masterGames, outcomeOf, sendPart, SITE, upload } from '../support/uploads';

const FILE = Buffer.from(masterGames(600));
const servers = [];
let place;

async function start() {
  servers.push(await serve(place.settings));
  return servers.at(-1);
}

afterAll(async () => {
  for (const server of servers) await server.end('SIGKILL');
  await place?.remove();
});

test(
  'an import that is killed goes on after the restart, and ends as an unbroken one does',
  async () => {
    place = await newPlace();
    const operator = new Player(await start());
    const [, token] = await operator.site.printed(/first-operator#(\S+)\n/);
    await operator.ok('POST', '/accounts/operator', { username: operator.username, password: PASSWORD, token });
    // Where the database can be shared, two replicas take the parts in turn and compete for the import.
    if (POSTGRES) await start();

    const { id, partBytes } = await operator.ok('POST', SITE, { name: 'Again', fileBytes: FILE.length });
    const path = `${SITE}/${id}`;
    expect(FILE.length).toBeGreaterThan(partBytes);
    for (let part = 0; part * partBytes < FILE.length; part++) {
      operator.site = servers[part % servers.length];
      const bytes = FILE.subarray(part * partBytes, (part + 1) * partBytes);
      expect(await sendPart(operator, path, part, bytes)).toMatchObject({ status: 204 });
    }
    await eventually(async () => expect((await operator.ok('GET', path)).games).toBeGreaterThan(0));
    await Promise.all(servers.map((server) => server.end('SIGKILL')));

    operator.site = await start();
    expect((await operator.ok('GET', path)).state).toBe('importing');
    const { games, duplicates, skipped, practicePositions, rankedPositions } = await outcomeOf(
      operator,
      await upload(operator, SITE, FILE),
      120,
    );
    const unbroken = { games, duplicates, skipped, practicePositions, rankedPositions };
    expect(await outcomeOf(operator, path)).toMatchObject({ state: 'ready', ...unbroken });
  },
  LONG_TEST,
);
