import { gzipSync, strToU8, zipSync } from 'fflate';
import { actingAs, auditOf, firstOperator } from '../support/operator';
import { PASSWORD, Player, refusal } from '../support/player';
import { eventually } from '../support/process';
import { analysis, sql } from '../support/product';
import { LONG_TEST, useSite } from '../support/site';
import {
  BUNDLED_ZIP,
  download,
  imported,
  masterGames,
  outcomeOf,
  OWN,
  sendPart,
  SITE,
  upload,
} from '../support/uploads';

const site = useSite();
const newPlayer = () => new Player(site).signUp();
const database = () => site.server.host.storage.database.db;
const practice = (library, more = {}) => ({ drill: 'count', library, ...more });
let operator;

beforeAll(async () => {
  operator = await firstOperator(site);
});

const NO_ROWS = { games: 0, positions: 0, import_notes: 0, upload_parts: 0 };
async function rowsOf(id) {
  const counts = {};
  for (const table of Object.keys(NO_ROWS)) {
    const count = sql`select count(*)::int as count from analysis.${sql.identifier(table)} where library_id = ${id}`;
    counts[table] = (await database().execute(count)).rows[0].count;
  }
  return counts;
}
const leavesNothing = (id) => eventually(async () => expect(await rowsOf(id)).toEqual(NO_ROWS));

const game = (tags, moves) =>
  `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${moves}\n\n`;
const tinyGames = (count, name) =>
  Array.from({ length: count }, (_, index) => game({ White: `${name} ${index}` }, '1. e4 *')).join('');

const NAJDORF = '1. Nf3 c5 2. e4 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 1-0';
const CLUB = [
  game({ White: 'Réti, Richard', Black: '<b>Bøld</b>', Date: '1924.03.01' }, NAJDORF),
  game({ White: 'RETI Richard', Black: '<b>Bøld</b>', Date: '1924.3.1' }, NAJDORF.replace('c5', 'c5 (1... Ke3)')),
  game({ White: 'Illegal' }, '1. e4 e5 2. Ke3 *'),
  game({ White: 'Nul\0Byte', Result: '0-1' }, '1. d4 {A comment} d5 (1... Nf6 2. c4) 2. c4! 1/2-1/2'),
  game({ White: 'Null move' }, '1. e4 -- 2. d4 *'),
  game({ White: 'Emoji' }, `1. e4 ${'x'.repeat(29)}😀😀 *`),
].join('');

test('a file is read again in another encoding, and takes the place of its first reading', async () => {
  const file = Buffer.from(game({ White: '\xd2\xe0\xeb\xfc' }, '1. e4 *'), 'latin1');
  const [player, other] = [await newPlayer(), await newPlayer()];
  const first = await imported(player, OWN, file);
  expect(first).toMatchObject({ sample: ['Òàëü'], encoding: null });

  const again = { name: 'Games', fileBytes: file.length, encoding: 'CP1251', replaces: first.id };
  expect(await player.send('POST', OWN, { ...again, encoding: 'x' })).toMatchObject(refusal(400, 'UNKNOWN_ENCODING'));
  expect(await player.send('POST', OWN, { ...again, fileBytes: 9 })).toMatchObject(refusal(400, 'ANOTHER_FILE'));
  expect(await other.send('POST', OWN, again)).toMatchObject(refusal(404, 'LIBRARY_NOT_FOUND'));
  const failed = await imported(player, OWN, file, 'Games', { ...again, encoding: 'utf-16le' });
  expect([failed.state, (await player.ok('GET', first.path)).state]).toEqual(['failed', 'ready']);

  const second = await imported(player, OWN, file, 'Games', again);
  expect((await player.ok('GET', OWN)).libraries).toMatchObject([
    { id: second.id, sample: ['Таль'], encoding: 'windows-1251' },
  ]);
  expect(await (await download(player, second.path)).text()).toContain('[White "Таль"]');
  await leavesNothing(first.id);
});

describe('a library', () => {
  let club;
  beforeAll(async () => {
    club = await imported(operator, SITE, zipSync({ 'club/1924.pgn': strToU8(CLUB) }), 'Club "<i>"\r\nnight');
  });

  test('has a report of what was accepted, dropped and skipped, in pages', async () => {
    expect(club).toMatchObject({ state: 'ready', games: 2, duplicates: 1, skipped: 3, warnings: 1, published: false });
    const first = await operator.ok('GET', `${club.path}/notes?pageSize=2`);
    expect(first.notes).toEqual([
      { record: 3, line: 15, entry: 'club/1924.pgn', reason: expect.stringContaining('Ke3') },
      { record: 5, line: 24, entry: 'club/1924.pgn', reason: expect.stringMatching(/null move/i) },
    ]);
    expect(await operator.ok('GET', `${club.path}/notes?pageSize=2&pageToken=${first.nextPageToken}`)).toMatchObject({
      notes: [{ record: 6 }],
      nextPageToken: null,
    });
    expect((await operator.ok('GET', `${club.path}/notes?kind=warning`)).notes).toMatchObject([{ record: 4 }]);
    await eventually(async () => expect(await rowsOf(club.id)).toMatchObject({ games: 2, upload_parts: 0 }));
  });

  test.each([
    ['player=richard reti', [1]],
    ['player=bold', [1]],
    ['player=nul byte', [2]],
    ['player=%25', []],
    ['opening=b9', [1]],
    ['opening=Sicilian defence najdorf', [1]],
    ["opening=queen's gambit", [2]],
    ['year=1924&result=1-0', [1]],
    ['year=1924&result=0-1', []],
  ])('is searched by %s', async (search, numbers) => {
    const { games } = await operator.ok('GET', `${club.path}/games?${search}`);
    expect(games.map(({ number }) => number)).toEqual(numbers);
  });

  test('shows a game, and exports them all with their comments and variations', async () => {
    const shown = await operator.ok('GET', `${club.path}/games/1`);
    expect(shown).toMatchObject({ tags: { Black: '<b>Bøld</b>' }, eco: 'B90', moves: expect.arrayContaining(['a6']) });
    expect(await operator.send('GET', `${club.path}/games/3`)).toMatchObject(refusal(404, 'GAME_NOT_FOUND'));
    const response = await download(operator, club.path);
    expect(response.headers.get('content-disposition')).toMatch(/UTF-8''Club%20i%20night\.pgn$/);
    const pgn = await response.text();
    expect(pgn).toContain(NAJDORF);
    expect(pgn).toMatch(/A comment.*\( ?1\.\.\. Nf6 2\. c4 ?\) 2\. c4 \$1/);
  });

  test('that is long is searched and exported through every page', async () => {
    const numbers = [];
    for (let token = ''; token !== null;) {
      const page = await operator.ok('GET', `${SITE}/bundled/games?result=0-1&pageSize=25&pageToken=${token}`);
      numbers.push(...page.games.map(({ number }) => number));
      token = page.nextPageToken;
    }
    const pgn = await (await download(operator, `${SITE}/bundled`)).text();
    const results = pgn.match(/^\[Result .*/gm);
    expect(results).toHaveLength((await operator.ok('GET', `${SITE}/bundled`)).games);
    expect(numbers).toEqual(results.flatMap((tag, index) => (tag.includes('"0-1"') ? index + 1 : [])));
  });
});

describe('an upload', () => {
  const bomb = () => gzipSync(new Uint8Array(11e6).fill(10), { level: 1 });

  test.each([
    ['a PDF', () => '%PDF-1.7\n1 0 obj', /PDF/],
    ['a truncated zip', () => BUNDLED_ZIP.subarray(0, 600_000), /truncated/],
    ['a zip that unpacks too far', () => zipSync({ 'a.pgn': new Uint8Array(11e6) }, { level: 1 }), /limit of 10 MB/],
    ['a gzip that unpacks too far', bomb, /limit of 10 MB/],
    ['absurd nesting', () => `1. e4 ${'(1. d4 '.repeat(5_000)}`, /nested deeper/],
    ['an endless game', () => 'Nf3 Nf6 Ng1 Ng8 '.repeat(501), /limit of 1,000 moves/],
    [
      'endless tags',
      () => game(Object.fromEntries([...Array(201).keys()].map((n) => [`T${n}`, 1])), '1. e4 *'),
      /200 tags/,
    ],
    ['no acceptable game', () => game({ White: 'A' }, '1. e5 *'), /No game.*"line":3.*e5/],
  ])('of %s names the cause, and leaves nothing else', async (_, file, cause) => {
    const player = await newPlayer();
    const { id, path, failure } = await imported(player, OWN, file());
    expect(JSON.stringify(failure)).toMatch(cause);
    await leavesNothing(id);
    expect(await player.ok('GET', OWN)).toMatchObject({ libraries: [], imports: [{ id, state: 'failed' }] });
    await player.ok('DELETE', path);
    expect((await player.ok('GET', OWN)).imports).toEqual([]);
  });

  test('that is empty, too large or nameless is refused before it begins', async () => {
    const player = await newPlayer();
    const begin = (fileBytes, name = 'Games') => player.send('POST', OWN, { name, fileBytes });
    expect(await begin(0)).toMatchObject(refusal(400, 'EMPTY_FILE'));
    expect(await begin(10e6 + 1)).toMatchObject(refusal(400, 'FILE_TOO_LARGE'));
    expect(await begin(1, ' \n')).toMatchObject(refusal(400, 'INVALID_NAME'));
    expect((await player.ok('GET', OWN)).imports).toEqual([]);
  });

  test('takes parts in order and once each, from its owner alone, and expires if it is left', async () => {
    const player = await newPlayer();
    const { id, partBytes } = await player.ok('POST', OWN, { name: 'Left', fileBytes: 1e6 });
    const [path, part] = [`${OWN}/${id}`, Buffer.alloc(partBytes)];
    expect(await sendPart(player, path, 1, part)).toMatchObject(refusal(400, 'WRONG_PART'));
    expect(await sendPart(player, path, 0, 'short')).toMatchObject(refusal(400, 'WRONG_PART'));
    expect(await sendPart(new Player(site), path, 0, 'x')).toMatchObject(refusal(401, 'NOT_SIGNED_IN'));
    expect(await sendPart(operator, path, 0, 'x')).toMatchObject(refusal(404, 'LIBRARY_NOT_FOUND'));
    const twice = await Promise.all([0, 0].map((number) => sendPart(player, path, number, part)));
    expect(twice).toMatchObject([{ status: 204 }, { status: 204 }]);
    expect(await player.ok('GET', path)).toMatchObject({ state: 'uploading', progress: partBytes / 1e6 });

    site.now += 60 * 60_000;
    expect((await outcomeOf(player, path)).failure.cause).toMatch(/upload stopped/);
    await leavesNothing(id);
    site.now += 24 * 60 * 60_000;
    await eventually(async () => expect((await player.ok('GET', OWN)).imports).toEqual([]));
    await site.clients.drill.ping({});
  });

  test('cannot be put in play before it is imported', async () => {
    const { id } = await operator.ok('POST', SITE, { name: 'Unsent', fileBytes: 1 });
    for (const use of [{ published: true }, { ranked: true }]) {
      expect(await operator.send('PATCH', `${SITE}/${id}`, use)).toMatchObject(refusal(409, 'LIBRARY_NOT_READY'));
    }
    await operator.ok('DELETE', `${SITE}/${id}`);
  });

  test('is not drawn from while it is imported, and can be cancelled then', async () => {
    const player = await newPlayer();
    const path = await upload(player, OWN, BUNDLED_ZIP);
    await eventually(async () => expect((await player.ok('GET', path)).games).toBeGreaterThan(0));
    const { id } = await player.ok('GET', path);
    expect(await player.send('POST', '/questions', practice(id))).toMatchObject(refusal(404, 'LIBRARY_NOT_FOUND'));
    expect(await player.send('GET', `${path}/games`)).toMatchObject(refusal(409, 'LIBRARY_NOT_READY'));
    await player.ok('DELETE', path);
    await leavesNothing(id);
  });
});

describe('a private library', () => {
  test('serves its owner alone, in practice alone', async () => {
    const [owner, other] = [await new Player(site).join(), await newPlayer()];
    const { id, path } = await imported(owner, OWN, masterGames(1, 7));
    const question = await owner.ask({ library: id });
    expect(question.lists).toBe('none');
    await owner.answer(question);
    const { moves } = await owner.ok('GET', `/questions/${question.id}/game`);
    expect(moves).toEqual((await owner.ok('GET', `${path}/games/1`)).moves);
    const report = await owner.send('POST', `/questions/${question.id}/report`, { kind: 'other' });
    expect(report).toMatchObject(refusal(409, 'PRIVATE_LIBRARY'));
    const ranked = await owner.send('POST', '/questions', practice(id, { lists: 'both' }));
    expect(ranked).toMatchObject(refusal(400, 'LIBRARY_NOT_RANKED'));
    const publish = { libraryId: id, published: true };
    await expect(site.clients.libraries.updateLibrary(publish, await actingAs(owner))).rejects.toMatchObject({
      reason: 'PRIVATE_LIBRARY',
    });

    const notFound = refusal(404, 'LIBRARY_NOT_FOUND');
    expect(await other.send('POST', '/questions', practice(id))).toMatchObject(notFound);
    expect((await other.ok('GET', '/practice-libraries')).libraries).toMatchObject([{ id: 'bundled', own: false }]);
    for (const end of ['', '/games', '/games/1', '/notes', '/export']) {
      expect(await other.send('GET', path + end)).toMatchObject(notFound);
      expect(await other.send('GET', `${OWN}/bundled${end}`)).toMatchObject(notFound);
      expect(await other.send('GET', `${SITE}/bundled${end}`)).toMatchObject(refusal(403, 'NOT_AN_OPERATOR'));
      expect(await operator.send('GET', `${SITE}/${id}${end}`)).toMatchObject(notFound);
    }
    expect(await other.send('DELETE', path)).toMatchObject(notFound);
    expect(await other.send('GET', `${OWN}/%00`)).toMatchObject(notFound);
  });

  test('is within a quota of libraries, however the uploads race', async () => {
    const player = await newPlayer();
    const begun = await Promise.all(
      Array.from({ length: 14 }, () => player.send('POST', OWN, { name: 'A', fileBytes: 1 })),
    );
    expect(begun.filter(({ status }) => status === 201)).toHaveLength(10);
    expect(begun.find(({ status }) => status !== 201)).toMatchObject(refusal(409, 'QUOTA_REACHED'));
  });

  test(
    "is within a quota of games, and its owner's next import waits behind another player's",
    async () => {
      const [greedy, other] = [await newPlayer(), await newPlayer()];
      const first = await upload(greedy, OWN, tinyGames(6_000, 'First'));
      const second = await upload(greedy, OWN, tinyGames(4_001, 'Second'));
      const small = await outcomeOf(other, await upload(other, OWN, tinyGames(1, 'Small')), 120);
      expect((await greedy.ok('GET', second)).state).toMatch(/waiting|importing/);
      expect(await outcomeOf(greedy, first, 120)).toMatchObject({ state: 'ready', games: 6_000 });
      // A search reads so long a library in several steps.
      expect((await greedy.ok('GET', `${first}/games?player=First 5999`)).games).toMatchObject([{ number: 6_000 }]);
      const { id, failure } = await outcomeOf(greedy, second, 120);
      expect(failure.cause).toMatch(/limit of 10,000 games/);
      await leavesNothing(id);
      expect(await other.send('POST', '/questions', practice(small.id))).toMatchObject(refusal(409, 'NO_POSITIONS'));
    },
    LONG_TEST,
  );

  test("is in its owner's data, and is erased with their account, as are their reports", async () => {
    const player = await newPlayer();
    const { id } = await imported(player, OWN, masterGames(3), 'Mine');
    const question = await player.ask();
    await player.answer(question);
    await player.ok('POST', `/questions/${question.id}/report`, { kind: 'other', note: 'My words' });
    const files = {};
    for (let token = ''; token !== undefined;) {
      const piece = await analysis.personalRecords(database(), player.id, token);
      files[piece.file] = piece.text;
      token = piece.nextPageToken;
    }
    expect(files).toEqual({
      'libraries.json': expect.stringContaining('Mine'),
      [`libraries/${id}.pgn`]: await (await download(player, `${OWN}/${id}`)).text(),
      'reports.json': expect.stringContaining('My words'),
    });

    await player.ok('POST', '/account/deletion', { password: PASSWORD });
    await leavesNothing(id);
    expect(await analysis.personalRecords(database(), player.id, '')).toBeUndefined();
  });
});

describe('what is in play', () => {
  const bundled = `${SITE}/bundled`;
  const statistics = () => operator.ok('GET', '/admin/statistics/libraries');
  let member, past;

  /** How many more ranked questions are served. A full stock would serve about 60. */
  async function questionsUntilNone() {
    let served = 0;
    await eventually(async () => {
      const asked = await member.send('POST', '/questions', { drill: 'count', lists: 'both' });
      if (asked.status === 200) await member.answer(asked.body).then(() => served++);
      expect(asked).toMatchObject(refusal(409, 'NO_POSITIONS'));
    });
    return served;
  }

  test('a report is made once, of an answered question, and only so many a day', async () => {
    const player = await newPlayer();
    const report = ({ id }) => player.send('POST', `/questions/${id}/report`, { kind: 'wrongCount', note: '<i>a</i>' });
    let question = await player.ask();
    expect(await report(question)).toMatchObject(refusal(409, 'QUESTION_OPEN'));
    await player.answer(question);
    const twice = await Promise.all([report(question), report(question)]);
    expect(twice.map(({ status }) => status).sort()).toEqual([204, 409]);
    const { reports } = await operator.ok('GET', '/admin/reports');
    const { fen, squares } = question;
    expect(reports).toMatchObject([
      { fen, squares: squares.map((square) => ({ square })), note: '<i>a</i>', player: { username: player.username } },
    ]);
    await operator.ok('POST', `/admin/reports/${reports[0].id}/dismiss`, {});
    const again = await operator.send('POST', `/admin/reports/${reports[0].id}/retire`, {});
    expect(again).toMatchObject(refusal(409, 'REPORT_CLOSED'));

    for (let count = 2; count <= 21; count++) {
      await player.answer((question = await player.ask()));
      expect(await report(question)).toMatchObject(count <= 20 ? { status: 204 } : refusal(429, 'TOO_MANY_REPORTS'));
    }
    expect((await report(question)).headers.get('retry-after')).toBe('86400');
    expect((await statistics()).openReports).toBe(19);
  });

  test('taking away the last positions needs confirming, and then empties the stock of questions', async () => {
    member = await new Player(site).join();
    await member.answer((past = await member.ask()));
    await member.play({ lists: 'none' });
    expect(await operator.ok('GET', bundled)).toMatchObject({ lastRanked: true, lastPublished: true });
    for (const change of [{ ranked: false }, { published: false }]) {
      expect(await operator.send('PATCH', bundled, change)).toMatchObject(refusal(409, 'LAST_POSITIONS'));
    }
    expect(await operator.send('DELETE', bundled)).toMatchObject(refusal(409, 'LAST_POSITIONS'));

    await operator.ok('DELETE', bundled, { evenIfLast: true, reason: 'Too old' });
    expect(await statistics()).toMatchObject({ rankedPositions: 0, publishedPositions: 0 });
    expect(await questionsUntilNone()).toBeLessThan(30);
    expect(await member.send('GET', `/questions/${past.id}/game`)).toMatchObject(refusal(404, 'LIBRARY_GONE'));
    expect(await member.answer(past)).toMatchObject({ error: 0 });
    await leavesNothing('bundled');
    expect((await auditOf(operator))[0]).toMatchObject({ kind: 'library.delete', reason: 'Too old', confirmed: true });
  });

  test('a library is drawn from once it is published, and a retired position no longer', async () => {
    const { fen } = past;
    const small = await imported(operator, SITE, game({ FEN: fen }, '*'), 'One position');
    const chosen = await member.send('POST', '/questions', practice(small.id));
    expect(chosen).toMatchObject(refusal(404, 'LIBRARY_NOT_FOUND'));
    await operator.ok('PATCH', small.path, { ranked: true, published: true });
    const question = await member.ask();
    expect(question.fen).toBe(fen);
    await member.answer(question);
    await member.ok('POST', `/questions/${question.id}/report`, { kind: 'badPosition' });

    const { reports } = await operator.ok('GET', '/admin/reports');
    const retire = `/admin/reports/${reports.find(({ source }) => source.libraryName === 'One position').id}/retire`;
    expect(await operator.send('POST', retire, {})).toMatchObject(refusal(409, 'LAST_POSITIONS'));
    await operator.ok('POST', retire, { evenIfLast: true });
    await questionsUntilNone();

    const { positions } = await operator.ok('GET', '/admin/retired-positions');
    expect(positions).toMatchObject([{ fen }]);
    await operator.ok('POST', `/admin/retired-positions/${positions[0].id}/restore`, {});
    expect((await member.ask()).fen).toBe(fen);
    expect((await auditOf(operator)).slice(0, 4).map(({ kind }) => kind)).toEqual([
      'library.restore-position',
      'library.retire-position',
      'library.change',
      'library.upload',
    ]);
  });

  test('the bundled library stays deleted after a restart', async () => {
    await site.stop();
    await site.start(site.place.settings);
    const { libraries } = await operator.ok('GET', SITE);
    expect(libraries.map(({ name }) => name)).toEqual(['Club "<i>" night', 'One position']);
  });
});
