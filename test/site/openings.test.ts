import { randomUUID } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import { STUDY } from '../../packages/drills/test/opening-study';
import { PASSWORD, Player, refusal } from '../support/player';
import { useSite } from '../support/site';
import { actingAs } from '../support/operator';

const site = useSite();
const DAY = 86_400_000;
const PATH = '/openings/repertoires';
const PGN = { 'content-type': 'application/x-chess-pgn' };

class Student extends Player {
  upload(pgn, query = '?colour=white') {
    return this.send('POST', `/openings/uploads${query}`, pgn, PGN);
  }

  async studying(pgn, query?) {
    await this.signUp();
    this.repertoire = (await this.upload(pgn, query)).body.repertoire;
    return this;
  }

  next(options = {}) {
    return this.ask({ drill: 'opening', ...options });
  }

  async move(move, options?) {
    const question = await this.next(options);
    await site.pass(5_000);
    return { question, ...(await this.ok('POST', `/questions/${question.id}/answer`, { move })) };
  }

  due() {
    return this.ok('GET', '/openings/due');
  }

  download(path) {
    return fetch(`${site.url}/api/v1${path}`, { headers: { cookie: this.cookie } });
  }
}

/** Nobody is playing meanwhile, so it does not matter that this looks like an outage. */
async function later(millis) {
  site.now += millis;
  await site.pass(1_000);
}

test('a player who studies nothing is asked from a starter set, whose cards come back', async () => {
  const player = await new Student(site).signUp();
  expect(await player.due()).toMatchObject({ due: 0, fresh: 0, nextDue: null });
  expect(await player.move('e2e4')).toMatchObject({ question: { occasion: 'new', moves: [] }, error: 0, given: 'e4' });
  expect(await player.next()).toMatchObject({ moves: ['e4', 'e5'], openingName: "King's Pawn Game", lists: 'none' });
  await later(3 * DAY);
  expect(await player.due()).toMatchObject({ due: 1, fresh: 0, answers: 1, recalled: 1, millis: 5_000 });
});

test('a named line is found and studied as Black, until nothing is due', async () => {
  const player = await new Student(site).signUp();
  const { lines, nextPageToken } = await player.ok('GET', '/openings/lines?search=caro-kann+defence&pageSize=1');
  expect([lines, nextPageToken]).toMatchObject([[{ eco: 'B10', moves: ['e4', 'c6'] }], expect.any(String)]);
  const choice = { line: lines[0].moves, colour: 'black' };
  const [added, again] = await Promise.all([player.ok('POST', PATH, choice), player.ok('POST', PATH, choice)]);
  expect(added).toMatchObject({ id: again.id, name: 'Caro-Kann Defense', progress: { cards: 1, fresh: 1 } });

  expect(await player.move('c6')).toMatchObject({ question: { moves: ['e4'] }, error: 0 });
  const refused = await player.send('POST', '/questions', { drill: 'opening' });
  expect(refused).toMatchObject(refusal(409, 'NOTHING_DUE'));
  expect(refused.body.detail).toContain('in 2 days');
  expect(await player.next({ ahead: true })).toMatchObject({ occasion: 'early' });

  const short = await player.send('POST', PATH, { line: ['e4'], colour: 'black' });
  expect(short).toMatchObject(refusal(400, 'NO_PREPARED_MOVES'));
});

test('each starter set can be added', async () => {
  const player = await new Student(site).signUp();
  const { starters } = await player.ok('GET', '/openings/starters');
  expect(starters.map(({ colour }) => colour).join()).toBe('white,white,white,black,black,black');
  for (const { id, cards, plan } of starters) {
    expect(plan).toMatch(/^[A-Z].+\.$/);
    expect(await player.ok('POST', PATH, { starter: id })).toMatchObject({ starter: id, progress: { cards } });
  }
});

test('a study shows its comments, accepts a second prepared move, and keeps its text out of the log', async () => {
  const player = await new Student(site).studying(STUDY, '');
  expect(player.repertoire).toMatchObject({ name: 'Club repertoire', colour: 'white', progress: { cards: 8 } });
  await player.move('e4');
  const miss = await player.move('Qh5');
  expect(miss).toMatchObject({
    question: { repertoireName: 'Club repertoire', chapter: 'Italian' },
    error: 1,
    expected: 'Nf3',
    comment: 'Attacks the pawn.',
    mistakeComment: 'Too early for the queen.',
  });
  expect(JSON.stringify(miss.question)).not.toContain('Nf3');
  expect(await player.move('Bb5')).toMatchObject({ error: 0, prepared: ['Bc4', 'Bb5'], comment: 'Also good.' });
  expect(await player.move('?')).toMatchObject({ error: 1, given: '', expected: 'Ba4' });

  const files = unzipSync(new Uint8Array(await (await player.download('/account/export')).arrayBuffer()));
  expect(strFromU8(files[`repertoires/${player.repertoire.id}.pgn`])).toContain('Attacks the pawn.');
  expect(strFromU8(files['events/drill.jsonl'])).toContain('"isPrivate":true');
  expect(strFromU8(files['events/drill.jsonl'])).not.toMatch(/Club|Italian|Attacks/);
});

test('an illegal move is refused, and costs nothing', async () => {
  const player = await new Student(site).studying('1. e4 *');
  const answer = `/questions/${(await player.next()).id}/answer`;
  await site.pass(1_000);
  expect(await player.send('POST', answer, { move: 'e5' })).toMatchObject(refusal(400, 'ILLEGAL_MOVE'));
  expect(await player.ok('POST', answer, { move: 'e4' })).toMatchObject({ error: 0 });
});

test('two move orders share a card, and an edited upload keeps progress', async () => {
  const player = await new Student(site).studying('1. d4 Nf6 2. c4 e6 3. Nc3 *');
  for (const move of ['d4', 'c4', 'Nc3']) await player.move(move);
  const edited = '1. d4 e6 (1... Nf6 2. c4) 2. c4 Nf6 3. Nc3 {The Nimzo is allowed.} *';
  const { body } = await player.send('PUT', `${PATH}/${player.repertoire.id}/pgn`, edited, PGN);
  expect(body.repertoire).toMatchObject({ id: player.repertoire.id, progress: { cards: 4, fresh: 1, answers: 3 } });
  expect((await player.move('c4')).question).toMatchObject({ moves: ['d4', 'e6'], occasion: 'new' });
  expect(await player.send('POST', '/questions', { drill: 'opening' })).toMatchObject(refusal(409, 'NOTHING_DUE'));

  await player.ok('DELETE', `${PATH}/${player.repertoire.id}`);
  expect((await player.upload(edited)).body.repertoire.progress).toMatchObject({ cards: 4, fresh: 0 });
});

test('cards that were answered elsewhere, more than a page of them, count at once and hide no verdict', async () => {
  const player = await new Student(site).studying('1. e4 e5 2. Nf3 *');
  await player.move('e4');
  const { fen } = await player.next();
  const result = (fen, prepared) => {
    const answer = { id: randomUUID(), time: site.now, millis: 1_000, given: 'Nf3' };
    return { drill: 'opening', fen, prepared: [prepared], ...answer };
  };
  // The kings' places make the positions differ.
  const place = (king, file) => `${file || ''}${king}${7 - file || ''}`;
  for (const rank of [0, 1, 2, 3]) {
    const rows = (file) => ['8', '8', '8', '8'].with(rank, place('k', file)).join('/');
    const fens = Array.from({ length: 64 }, (_, at) => `${rows(at >> 3)}/8/8/${place('K', at % 8)}/6N1 w - - 0 1`);
    await player.ok('POST', '/progress/results', { results: fens.map((other) => result(other, 'Nf3')) });
  }
  const { stored } = await player.ok('POST', '/progress/results', { results: [result(fen, 'Nf3')] });
  expect({ stored, ...(await player.due()) }).toMatchObject({ stored: 1, cards: 2, fresh: 0, answers: 2 });
  expect((await player.ok('GET', '/progress')).answers).toBeGreaterThan(202);

  // A repeated answer finds its verdict beyond the uploads.
  const { id } = await player.ask({ drill: 'opening', ahead: true });
  for (let uploads = 0; uploads < 2; uploads++) {
    await player.ok('POST', '/progress/results', { results: Array.from({ length: 60 }, () => result(fen, 'Nf3')) });
  }
  const answer = () => player.ok('POST', `/questions/${id}/answer`, { move: '?' });
  expect(await answer()).toEqual(await answer());
});

test('a missed move returns sooner than a known one', async () => {
  const player = await new Student(site).studying('1. e4 e5 2. Nf3 *');
  await player.move('e4');
  await player.move('a3');
  await later(60_000);
  expect(await player.due()).toMatchObject({ due: 1, fresh: 0, answers: 2, recalled: 1 });
  expect((await player.move('Nf3')).question).toMatchObject({ moves: ['e4', 'e5'], occasion: 'missed' });
  await later(DAY);
  expect(await player.due()).toMatchObject({ due: 1 });
  expect(await player.next()).toMatchObject({ moves: ['e4', 'e5'], occasion: 'due' });
});

test('a repertoire is renamed and downloaded, and a bad file replaces nothing', async () => {
  const player = await new Student(site).studying(STUDY);
  const own = `${PATH}/${player.repertoire.id}`;
  expect(await player.ok('PATCH', own, { name: ' Réti\r\n"100%" ' })).toMatchObject({ name: 'Réti "100%"' });
  expect(await player.send('PATCH', own, { name: ' ' })).toMatchObject(refusal(400, 'INVALID_NAME'));
  expect(await player.send('PUT', `${own}/pgn`, 'Dear Sir', PGN)).toMatchObject(refusal(400, 'INVALID_FILE'));
  const french = '[Orientation "black"]\n\n1. e4 e6 2. d4 d5 *';
  expect(await player.send('PUT', `${own}/pgn?colour=black`, french, PGN)).toMatchObject(refusal(409, 'OTHER_COLOUR'));
  const careful = `${own}/pgn?mayLoseMost=false`;
  expect(await player.send('PUT', careful, '1. c4 *', PGN)).toMatchObject(refusal(409, 'MOST_MOVES_LOST'));
  expect(await player.upload('1. e4 *', '')).toMatchObject(refusal(400, 'COLOUR_NEEDED'));
  expect(await player.upload(' '.repeat(3_000_001))).toMatchObject(refusal(400, 'REPERTOIRE_TOO_LARGE'));

  const response = await player.download(`${own}/pgn`);
  expect(response.headers.get('content-disposition')).toContain("UTF-8''R%C3%A9ti%20100.pgn");
  expect(await response.text()).toContain('[%cal Gf3e5]');
});

test('a file is read again in the encoding that is named, and its report names what is not asked', async () => {
  const file = Buffer.from('[Event "\xd2\xe0\xeb\xfc"] 1. e4 (1. g4? d5 2. f3) c5 {Equal.} *', 'latin1');
  const player = await new Student(site).studying(file);
  const again = (query) => player.send('PUT', `${PATH}/${player.repertoire.id}/pgn?${query}`, file, PGN);
  expect(await again('encoding=russian')).toMatchObject(refusal(400, 'INVALID_FILE'));
  expect((await again('encoding=windows-1251&rename=true')).body).toMatchObject({
    repertoire: { name: 'Таль' },
    sample: ['Таль'],
    cuts: [{ chapter: 'Таль', move: '1. g4?', following: 1 }],
  });
  expect(await player.move('e4')).toMatchObject({ finalComments: [{ reply: 'c5', comment: 'Equal.' }] });
});

test('a note says which chapter was left out, apart from its English', async () => {
  const student = await new Student(site).signUp();
  const { notes } = (await student.upload('1. e4 (1. e5) *\n\n[Event "Bad"]\n\n1. d5 *')).body;
  expect(notes.map(({ chapterLeftOut }) => chapterLeftOut)).toEqual([undefined, 2]);
});

test("another player's repertoire is not found", async () => {
  const { repertoire } = await new Student(site).studying(STUDY);
  const [other, path] = [await new Student(site).signUp(), `${PATH}/${repertoire.id}`];
  for (const request of [
    ['GET', `${path}/pgn`],
    ['PUT', `${path}/pgn`, STUDY, PGN],
    ['PATCH', path, { name: 'Mine' }],
    ['DELETE', path],
    ['DELETE', `${PATH}/nonsense`],
    ['POST', '/questions', { drill: 'opening', repertoire: repertoire.id }],
  ]) {
    expect(await other.send(...request)).toMatchObject(refusal(404, 'REPERTOIRE_NOT_FOUND'));
  }
});

test('erasure takes repertoires and cards, and a token that outlives it can add none', async () => {
  const player = await new Student(site).studying(STUDY);
  await player.move('e4');
  const [caller, { repertoires }] = [await actingAs(player), site.clients];
  await player.ok('POST', '/account/deletion', { password: PASSWORD });
  const list = () => repertoires.listRepertoires({}, caller);
  while ((await list()).repertoires.length > 0) await site.settled();

  const source = { $case: 'starter', value: 'italian' };
  await expect(repertoires.addRepertoire({ source }, caller)).rejects.toMatchObject({ reason: 'ACCOUNT_DELETED' });
  expect(await list()).toMatchObject({ repertoires: [], progress: { answers: 0 } });
});
