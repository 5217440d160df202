import { isRetired } from '@chessdrills/drills';
import { InPlay } from '../src/in-play';

const fen = '4k3/8/8/6n1/8/8/8/4K1R1 w - - 0 1';

test('a replica asks nothing until it has heard what is retired, and then goes on while analysis is down', async () => {
  let isDown = true;
  async function getRevision({ knownRevision }) {
    if (isDown) throw new Error('Down');
    return { revision: 'one', retiredFens: knownRevision === 'one' ? [] : [fen] };
  }
  const inPlay = new InPlay({ analysis: { getRevision } });
  await expect(inPlay.current()).rejects.toMatchObject({ status: 'UNAVAILABLE' });

  for (isDown of [false, false, true]) {
    await inPlay.check();
    expect(isRetired((await inPlay.current()).retired, { fen })).toBe(true);
  }
});
