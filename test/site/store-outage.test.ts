import { jest } from '@jest/globals';
import fs from 'node:fs';
import { startKurrentDouble } from '../../packages/runtime/test/kurrent-double';
import { firstOperator } from '../support/operator';
import { Player } from '../support/player';
import { eventually } from '../support/process';
import { Site, startedFolderCopy } from '../support/site';
import { gamesDatabase } from '../support/small-library';

test('an outage of the event store alone is no miss, though the tables stay up', async () => {
  const [place, kurrent] = [await gamesDatabase(), await startKurrentDouble()];
  const site = new Site();
  try {
    await site.start({ ...place.settings, KURRENTDB_URL: kurrent.url, LOG_LEVEL: 'silent' });
    const player = await new Player(site).join();
    const question = await player.ask();

    await kurrent.kill();
    for (let pings = 0; pings < 3; pings++) {
      site.now += 5_000;
      await expect(site.clients.drill.ping({})).rejects.toMatchObject({ reason: 'UNAVAILABLE' });
    }
    expect((await fetch(`${site.url}/readyz`)).status).toBe(503);
    await kurrent.restart();
    expect(await eventually(() => player.answer(question))).toMatchObject({ outcome: 'void' });
  } finally {
    await site.stop();
    await Promise.all([kurrent.stop(), place.remove()]);
  }
});

test('a full disk refuses changes, and no read', async () => {
  const place = await startedFolderCopy();
  const site = await new Site().start({ ...place.settings, LOG_LEVEL: 'silent' });
  try {
    const operator = await firstOperator(site);
    await operator.ok('POST', '/membership/free', {});
    await operator.play();
    await site.settled();
    const { paths } = await operator.ok('GET', '/openapi.json');
    const reads = Object.keys(paths).filter((path) => paths[path].get && !path.includes('{'));
    // Long enough that a use of the session is due to be noted.
    await site.pass(120_000);
    await operator.ok('GET', '/sets/daily');

    jest.spyOn(fs, 'statfsSync').mockReturnValue({ blocks: 1e9, bsize: 4096, bavail: 10 });
    expect(await operator.send('POST', '/questions', { drill: 'count' })).toMatchObject({
      status: 503,
      body: { reason: 'DISK_FULL' },
    });
    const failed = [];
    for (const path of reads) {
      const address = `${site.url}/api/v1${path.replace('/api/v1', '')}`;
      const response = await fetch(address, { headers: { cookie: operator.cookie } });
      await response.arrayBuffer();
      if (response.status >= 500) failed.push(path);
    }
    expect(reads.length).toBeGreaterThan(20);
    expect(failed).toEqual([]);

    // A day's first visit stores its challenge.
    site.now += 86_400_000;
    expect(await operator.send('GET', '/sets/daily')).toMatchObject({ status: 503, body: { reason: 'DISK_FULL' } });
  } finally {
    jest.restoreAllMocks();
    await site.stop();
    place.remove();
  }
});
