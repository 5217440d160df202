import { legalMove, playLine } from '@chessdrills/chess';
import { replyPosition } from '@chessdrills/drills';
import { randomUUID } from 'node:crypto';
import { downloaded } from '../support/analyst';
import { firstOperator } from '../support/operator';
import { Player, refusal } from '../support/player';
import { useSite } from '../support/site';

const site = useSite();
const ANY_QUESTION = ['drill', 'elapsedMillis', 'fen', 'id', 'level', 'limitMillis', 'lists', 'sitting'];
let analyst;

beforeAll(async () => {
  analyst = await firstOperator(site);
});

async function answer(player, { id }, body) {
  await site.pass(1_000);
  return player.ok('POST', `/questions/${id}/answer`, body);
}

/** Says "safe" until that is wrong. */
async function overlook(player, drill) {
  for (;;) {
    const question = await player.ok('POST', '/questions', { drill });
    const verdict = await answer(player, question, { safe: true });
    if (!verdict.safe) return { question, verdict };
    expect(verdict).toMatchObject({ error: 0, line: [], reason: expect.stringMatching(/\w+ \w+/) });
  }
}

describe.each([
  ['safe', ['move']],
  ['threat', ['lastMove', 'previousFen']],
])('%s', (drill, prompt) => {
  test('is practice, shows only its move, and stays open after an answer that cannot be read', async () => {
    const player = await new Player(site).join();
    const question = await player.ok('POST', '/questions', { drill });
    expect(Object.keys(question).sort()).toEqual([...ANY_QUESTION, ...prompt].sort());
    expect(question).toMatchObject({ lists: 'none', level: null, sitting: { series: drill } });

    for (const [body, reason, detail] of [
      [{ safe: false }, 'INVALID_REQUEST', /send the opponent’s move/],
      [{ safe: true, move: 'e4' }, 'INVALID_REQUEST', /exactly one of/],
      [{ move: 'a1a1' }, 'ILLEGAL_MOVE', /legally play/],
    ]) {
      const refused = await player.send('POST', `/questions/${question.id}/answer`, body);
      expect(refused).toMatchObject(refusal(400, reason));
      expect(refused.body.detail).toMatch(detail);
    }
    expect(await answer(player, question, { move: '?' })).toMatchObject({ error: 1, given: { safe: false } });
    expect(await player.send('POST', '/questions', { drill, level: 4 })).toMatchObject(refusal(400, 'INVALID_REQUEST'));
  });

  test('a miss is explained, reaches progress and analysts with its motif, and is mended by a retry', async () => {
    const player = await new Player(site).signUp();
    const { question, verdict } = await overlook(player, drill);
    const { line, accepted, motifs, tacticLevel } = verdict;
    expect(verdict).toMatchObject({ error: 1, engine: expect.stringContaining('Stockfish') });
    expect(line[0]).toBe(accepted[0]);

    const { byMotif, misses } = await player.ok('GET', '/progress');
    expect(byMotif.tallies).toEqual(motifs.slice(0, 1).map((name) => ({ name, asked: 1, missed: 1 })));
    expect(misses[drill]).toBe(1);
    const { text } = await downloaded(analyst, `/replay/answers?format=jsonl&member=${player.id}`);
    expect(JSON.parse(text.trim().split('\n').at(-1))).toMatchObject({
      level: null,
      tacticLevel,
      move: question.move ?? null,
      motifs: motifs.join(' ') || null,
      right: accepted.join(' or '),
      given: 'safe',
    });

    const again = await player.ask({ drill, focus: 'misses' });
    const [{ before, move }] = playLine(replyPosition(again), line);
    expect(await answer(player, again, { move: legalMove(before, move).uci })).toMatchObject({ error: 0, line });
    expect((await player.ok('GET', '/progress')).misses[drill]).toBe(0);
  });
});

test('a full batch of the largest results fits in one upload', async () => {
  const lines = (count) => Array(count).fill(Array(16).fill('Qa1xb2+!?x'));
  const result = () => ({
    id: randomUUID(),
    time: site.now,
    millis: 3_600_000,
    drill: 'threat',
    fen: 'x'.repeat(100),
    previousFen: 'x'.repeat(100),
    lastMove: 'exd8=Q+',
    engine: '♞'.repeat(200),
    punishments: lines(5),
    traps: lines(10),
    given: { safe: true },
  });
  const player = await new Player(site).signUp();
  const results = Array.from({ length: 100 }, result);
  expect(await player.ok('POST', '/progress/results', { results })).toEqual({ stored: 0, known: 0, refused: 100 });
});
