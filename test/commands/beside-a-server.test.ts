import { join } from 'node:path';
import { entriesOf } from '../support/maintenance';
import { Player } from '../support/player';
import { run, serve } from '../support/process';
import { startedFolderCopy } from '../support/site';

test('`backup` and `doctor` work beside a running server, and after it is killed', async () => {
  const { settings, remove } = await startedFolderCopy();
  const server = await serve(settings);
  const backedUp = async (name) => {
    const file = join(settings.DATA_DIR, name);
    expect(await run(['backup', file], settings)).toEqual({
      status: 0,
      output: expect.stringMatching(/read them back/),
    });
    const entries = entriesOf(file);
    return {
      names: entries.flatMap(({ table, row }) => (table === 'accounts' ? row.username : [])),
      answers: entries.filter(({ event }) => event?.type === 'QuestionClosed').length,
    };
  };
  try {
    const player = await new Player(server).join();
    await player.play();
    expect(await backedUp('live')).toEqual({ names: [player.username], answers: 1 });
    const { output } = await run(['doctor'], settings);
    expect(output).toMatch(
      /^ready +Services +Every service answers\.\nattention +Address +The site has no public address/,
    );
    expect(output).toMatch(/^attention +Backups +There is no backup yet/m);

    await server.end('SIGKILL');
    expect(await backedUp('stopped')).toEqual({ names: [player.username], answers: 1 });
    expect(await run(['doctor'], settings)).toEqual({
      status: 1,
      output: expect.stringMatching(/^URGENT +Services +No server/),
    });
  } finally {
    await server.end('SIGKILL');
    remove();
  }
});
