import { startKurrentDouble } from '../../../packages/runtime/test/kurrent-double';
import { Player } from './player';
import { eventually } from './process';
import { gamesDatabase, Site } from './site';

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
