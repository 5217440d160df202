import { Player, refusal } from './player';
import { useSite } from './site';
import { download, imported, OWN } from './uploads';

const site = useSite();
const PIN = '4k3/8/2n5/1B2p3/8/5N2/8/6K1 w - - 0 1';
const MIDDLEGAME = 'r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 0 1';

const save = (player, fen, name?) => player.ok('POST', '/board/positions', { fen, name });
const shelf = async (player) => (await player.ok('GET', OWN)).libraries;

test('saved positions make one private library, which is exported and practised on', async () => {
  const player = await new Player(site).signUp();
  const saves = await Promise.all([
    save(player, MIDDLEGAME, 'A "quiet"\none'),
    save(player, MIDDLEGAME, 'A "quiet"\none'),
  ]);
  expect(saves.map(({ duplicate }) => duplicate).sort()).toEqual([false, true]);
  const { libraryId } = saves[0];
  expect(await player.ask({ lists: 'none', library: libraryId, level: 1 })).toMatchObject({ fen: MIDDLEGAME });

  site.now += 24 * 60 * 60_000;
  expect(await save(player, MIDDLEGAME.replace('0 1', '4 8'))).toEqual({ libraryId, duplicate: true });
  expect(await save(player, PIN)).toEqual({ libraryId, duplicate: false });
  expect(await shelf(player)).toMatchObject([{ id: libraryId, name: 'My positions', games: 2, duplicates: 0 }]);
  const pgn = await (await download(player, `${OWN}/${libraryId}`)).text();
  expect(pgn.match(/^\[(Event|FEN) .*/gm)).toEqual([
    '[Event "A \\"quiet\\" one"]',
    `[FEN "${MIDDLEGAME}"]`,
    '[Event "Position 2"]',
    `[FEN "${PIN}"]`,
  ]);

  await player.ok('DELETE', `${OWN}/${libraryId}`, {});
  expect(await save(player, PIN)).toEqual({ libraryId: expect.not.stringMatching(libraryId), duplicate: false });
});

test('a refused position leaves the shelf as it was', async () => {
  const player = await new Player(site).signUp();
  const refused = await player.send('POST', '/board/positions', { fen: '8/8/8/8/8/8/8/K7 w' });
  expect(refused).toMatchObject(refusal(400, 'INVALID_FEN'));
  expect(refused.body.detail).toContain('Black has no king');
  for (let count = 0; count < 10; count++) await player.ok('POST', OWN, { name: 'Unfinished', fileBytes: 1 });
  expect(await player.send('POST', '/board/positions', { fen: PIN })).toMatchObject(refusal(409, 'QUOTA_REACHED'));
  expect(await shelf(player)).toEqual([]);
});

test('a random game is a published one, or the caller’s own', async () => {
  const [visitor, owner, other] = [new Player(site), await new Player(site).signUp(), await new Player(site).signUp()];
  const { id } = await imported(owner, OWN, '[White "Me"]\n\n1. e4 {Mine} (1. d4) e5 *', 'Notes');
  const names = async (person) => (await person.ok('GET', '/board/libraries')).libraries.map(({ name }) => name);
  expect([await names(visitor), await names(other), await names(owner)]).toEqual([
    ['Master games'],
    ['Master games'],
    ['Master games', 'Notes'],
  ]);

  const draw = (person, libraryId?) => person.send('POST', '/board/random-game', { libraryId });
  expect((await draw(visitor)).body).toEqual({
    pgn: expect.stringMatching(/^\[Event [^]*1\. /),
    libraryName: 'Master games',
  });
  expect((await draw(owner, id)).body.pgn).toContain('1. e4 { Mine } ( 1. d4 )');
  for (const person of [visitor, other])
    expect(await draw(person, id)).toMatchObject(refusal(404, 'LIBRARY_NOT_FOUND'));

  const statuses = (await Promise.all(Array.from({ length: 61 }, () => draw(visitor)))).map(({ status }) => status);
  expect(new Set(statuses)).toEqual(new Set([200, 429]));
});
