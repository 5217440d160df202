import { Player, refusal } from '../support/player';
import { useSite } from '../support/site';
import { download, imported, OWN } from '../support/uploads';

const site = useSite();
const PIN = '4k3/8/2n5/1B2p3/8/5N2/8/6K1 w - - 0 1';
const MIDDLEGAME = 'r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 0 1';

const save = (player, fen, name?) => player.ok('POST', '/board/positions', { fen, name });
const librariesOf = async (player) => (await player.ok('GET', OWN)).libraries;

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
  expect(await librariesOf(player)).toMatchObject([{ id: libraryId, name: 'My positions', games: 2, duplicates: 0 }]);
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

test('a position is listed by its name, and once removed is not asked, drawn or exported', async () => {
  const player = await new Player(site).signUp();
  const fens = [MIDDLEGAME, PIN, MIDDLEGAME.replace('2PP4/2N1PN2/PP2BPPP', '2PP4/2N1PN1P/PP2BPP1')];
  const { libraryId } = await save(player, fens[0], 'First');
  await save(player, fens[1]);
  await save(player, fens[2], 'Last');
  const library = `${OWN}/${libraryId}`;
  const first = await player.ok('GET', `${library}/positions?pageSize=2`);
  expect(first).toMatchObject({ total: 3, positions: [{ name: 'First', fen: fens[0] }, { name: 'Position 2' }] });
  const rest = await player.ok('GET', `${library}/positions?pageToken=${first.nextPageToken}`);
  expect(rest).toEqual({ total: 3, positions: [{ number: 3, name: 'Last', fen: fens[2] }], nextPageToken: null });

  for (const number of [1, 1, 2]) await player.ok('DELETE', `${library}/positions/${number}`, {});
  expect(await librariesOf(player)).toMatchObject([{ games: 1 }]);
  for (let asked = 0; asked < 5; asked++) {
    const question = await player.ask({ lists: 'none', library: libraryId, level: 1 });
    expect(question.fen).toBe(fens[2]);
    await player.answer(question);
  }
  expect((await player.ok('POST', '/board/random-game', { libraryId })).pgn).toContain('"Last"');
  expect((await player.ok('GET', `${library}/games`)).games).toMatchObject([{ number: 3, event: 'Last' }]);
  expect((await player.ok('GET', `${library}/games/3`)).startFen).toBe(fens[2]);

  expect(await save(player, fens[0])).toEqual({ libraryId, duplicate: false });
  const pgn = await (await download(player, library)).text();
  expect(pgn.match(/^\[Event .*/gm)).toEqual(['[Event "Last"]', '[Event "Position 4"]']);
  for (const number of [4, 3]) await player.ok('DELETE', `${library}/positions/${number}`, {});
  expect(await librariesOf(player)).toMatchObject([{ games: 0, levels: [] }]);
  expect(await (await download(player, library)).text()).toBe('');
});

test('an uploaded library’s positions are listed too, and its games cannot be removed as positions', async () => {
  const player = await new Player(site).signUp();
  const { id } = await imported(player, OWN, `1. e4 e5 *\n\n[White "Réti"]\n[FEN "${PIN}"]\n\n*`);
  expect((await player.ok('GET', `${OWN}/${id}/positions`)).positions).toEqual([{ number: 2, name: 'Réti', fen: PIN }]);
  expect(await player.send('DELETE', `${OWN}/${id}/positions/1`, {})).toMatchObject(refusal(409, 'NOT_A_POSITION'));
});

test('a refused position leaves the libraries as they were', async () => {
  const player = await new Player(site).signUp();
  const refused = await player.send('POST', '/board/positions', { fen: '8/8/8/8/8/8/8/K7 w' });
  expect(refused).toMatchObject(refusal(400, 'INVALID_FEN'));
  expect(refused.body.detail).toContain('Black has no king');
  for (let count = 0; count < 10; count++) await player.ok('POST', OWN, { name: 'Unfinished', fileBytes: 1 });
  expect(await player.send('POST', '/board/positions', { fen: PIN })).toMatchObject(refusal(409, 'QUOTA_REACHED'));
  expect(await librariesOf(player)).toEqual([]);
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

  const replies = await Promise.all(Array.from({ length: 61 }, () => draw(visitor)));
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200, 429]));
  expect(replies.find(({ status }) => status === 429).headers.get('retry-after')).toMatch(/^[1-9]\d?$/);
});
