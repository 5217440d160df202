import { readLine, readRepertoire, withLines } from '@chessdrills/drills';
import { requestToAdd } from '@chessdrills/ui/practice-data/repertoire-request';
import { randomUUID } from 'node:crypto';
import { apiClient, channelTo, refused } from '../support/api-client';
import { gameOn, sendGames } from '../support/own-games';
import { Player, refusal } from '../support/player';
import { useSite } from '../support/site';

const site = useSite();
const PATH = '/openings/repertoires';
const FRENCH = { line: ['e4', 'e6', 'd4', 'd5'], colour: 'black' };
const GAMES = ['1. e4 e6 2. d3 d5 1/2-1/2', '1. e4 e6 2. d3 c5 0-1', '1. e4 e6 2. d4 Nf6 1-0'];

const pgnOf = async ({ cookie }, id) =>
  (await fetch(`${site.url}/api/v1${PATH}/${id}/pgn`, { headers: { cookie } })).text();

async function move(player, options, given) {
  const question = await player.ask({ drill: 'opening', ...options });
  await site.pass(2_000);
  return { question, ...(await player.ok('POST', `/questions/${question.id}/answer`, { move: given })) };
}

describe("a player's exits", () => {
  let ben, french, unanswered, forgotten;
  beforeAll(async () => {
    ben = await new Player(site).signUp();
    await sendGames(ben, GAMES.map((moves, day) => gameOn(day + 1, moves)).join(''));
  });

  test('are found once there is a repertoire, and only for their owner', async () => {
    const none = { games: 3, withoutRepertoire: [{ side: 'black', games: 3 }], exits: [] };
    expect(await ben.ok('GET', '/openings/exits')).toMatchObject(none);
    french = await ben.ok('POST', PATH, FRENCH);
    [unanswered, forgotten] = (await ben.ok('GET', '/openings/exits')).exits;
    expect(unanswered).toMatchObject({ kind: 'unanswered', games: 2, played: [{ move: 'c5' }, { move: 'd5' }] });
    expect(forgotten).toMatchObject({ kind: 'forgotten', prepared: ['d5'], ply: 4, repertoireId: french.id });

    const path = `/openings/exits/${forgotten.gameId}`;
    expect(await ben.ok('GET', path)).toEqual({ state: 'left', side: 'black', exit: forgotten });
    const other = await new Player(site).signUp();
    expect(await other.send('GET', path)).toMatchObject(refusal(404, 'GAME_NOT_FOUND'));
    expect(await other.ok('GET', '/openings/exits')).toMatchObject({ games: 0 });
    const adding = await other.send('POST', `${PATH}/${french.id}/answers`, { moves: unanswered.moves, answer: 'd5' });
    expect(adding).toMatchObject(refusal(404, 'REPERTOIRE_NOT_FOUND'));
  });

  test('a forgotten move is shown, then asked, and only that counts as recall', async () => {
    const options = { from: forgotten.fen, teach: true };
    expect((await move(ben, options, 'd5')).question.lesson).toMatchObject({
      move: 'd5',
      reason: expect.stringContaining('d5 attacks the pawn on e4.'),
    });
    expect(await ben.ok('GET', '/openings/due')).toMatchObject({ fresh: 1, answers: 0, recalled: 0 });
    const { question } = await move(ben, options, 'd5');
    expect([question.occasion, question.lesson]).toEqual(['shown', undefined]);
    expect(await ben.send('POST', '/questions', { drill: 'opening', ...options })).toMatchObject(
      refusal(409, 'LINE_DONE'),
    );
    expect(await ben.ask({ drill: 'opening', ...options, newSitting: true })).toMatchObject({ occasion: 'early' });
  });

  test('an answer is added through the public API, once, unless it is refuted', async () => {
    const channel = channelTo(site.server.gateway.grpcPort);
    const { secret } = await ben.ok('POST', '/keys', { name: 'Script', scopes: ['drills', 'games'] });
    const { openings, myGames } = apiClient(channel, secret);
    const [{ fen, moves }] = (await myGames.listExits({})).exits.exits;
    const { suggestions } = await openings.suggestMoves({ fen });
    expect(suggestions).toMatchObject({ engineMove: expect.any(String) });
    const { judgement } = await openings.judgeOpeningMove({ fen, move: 'Ba3' });
    expect(judgement).toMatchObject({ verdict: 'refuted', refutation: { motifs: ['hanging'] } });

    const add = (answer) => openings.addAnswer({ repertoireId: french.id, moves, answer });
    await refused(add('Ba3'), 'FAILED_PRECONDITION', 'MOVE_REFUTED');
    const [first, again] = await Promise.all([add('d7d5'), add('d5')]);
    expect([first, again]).toMatchObject(Array(2).fill({ repertoire: { progress: { cards: 3, recalled: 1 } } }));
    expect((await myGames.getGameExit({ gameId: unanswered.gameId })).game.exit.prepared).toEqual(['d5']);
    channel.close();

    expect((await pgnOf(ben, french.id)).match(/2\. d3 d5/g)).toHaveLength(1);
    expect(await move(ben, { from: fen }, 'd5')).toMatchObject({ question: { occasion: 'new' }, isPrivate: true });
    expect(await ben.ok('POST', PATH, FRENCH)).toMatchObject({ id: french.id, progress: { cards: 3 } });
  });
});

test("answers added in the practice app join the site's repertoire, and make no second one", async () => {
  const player = await new Player(site).signUp();
  const added = ['e4', 'e6', 'd3', 'd5'];
  const { id } = await player.ok('POST', PATH, FRENCH);
  const named = await readRepertoire(Buffer.from(await pgnOf(player, id)), { colour: 'black' });
  const onDevice = { origin: 'line black e4 e6 d4 d5', ...withLines(named, [readLine({ moves: added })]) };
  const { body } = requestToAdd(onDevice, '');
  expect(await player.ok('POST', PATH, body)).toMatchObject({ id, progress: { cards: 3 } });
  expect(await player.send('POST', PATH, { ...FRENCH, added: [['e5']] })).toMatchObject(refusal(400, 'ILLEGAL_MOVE'));

  const file = await readRepertoire(Buffer.from('1. e4 e6'), { colour: 'black' });
  async function copy({ pgn }) {
    const headers = { 'content-type': 'application/octet-stream' };
    return (await player.send('POST', '/openings/uploads?colour=black&isCopy=true', pgn, headers)).body.repertoire;
  }
  const [upload, grown] = [await copy(file), withLines(file, [readLine({ moves: added })])];
  for (const sent of [grown, grown, file])
    expect(await copy(sent)).toMatchObject({ id: upload.id, progress: { cards: 2 } });
  expect(await pgnOf(player, upload.id)).toBe(grown.pgn);
});

test('a move that the practice app showed is no recall on the site either', async () => {
  const player = await new Player(site).signUp();
  const shown = {
    drill: 'opening',
    fen: readLine({ moves: [] }).startFen,
    prepared: ['e4'],
    given: 'e4',
    isShown: true,
  };
  await player.ok('POST', '/progress/results', {
    results: [{ ...shown, id: randomUUID(), time: site.now, millis: 900 }],
  });
  expect(await player.ask({ drill: 'opening', teach: true })).toMatchObject({ occasion: 'shown', moves: [] });
  expect(await player.ok('GET', '/openings/due')).toMatchObject({ cards: 1, recalled: 0 });
});
