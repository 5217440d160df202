import { allMoves, legalMove, materialLead, playLine } from '@chessdrills/chess';
import {
  DEFAULT_RULES,
  drawQuestion,
  drillOf,
  markAgain,
  nextRetry,
  NO_PROGRESS,
  NONE_RETIRED,
  replyPosition,
  reportProgress,
  resultOf,
  seededRandom,
  shuffled,
  withAnswered,
} from '@chessdrills/drills';
import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { summarise } from '../src/play/summary';
import { WRONG_REPLIES } from '../src/tactics/wrong-reply';

const random = seededRandom(16);
const legalIn = (position) => allMoves(position).map((move) => legalMove(position, move).san);

async function asked({ fen, kind, payload }, exercise) {
  const take = async () => ({ fen, kind, payload });
  const { kind: sitting, drawn } = await drawQuestion(exercise, 'none', { take, random, retired: NONE_RETIRED });
  return { ...drawn, ...sitting };
}

const safe = (fen, move, found = {}, options = {}) =>
  asked(
    { fen, kind: 'unsafe1', payload: { move, engine: 'Test 1', punishments: [], traps: [], ...found } },
    { drill: 'safe', ...options },
  );

function verdictOn(question, answer) {
  const drill = drillOf(question);
  const given = drill.read(question, answer);
  return given && { ...drill.mark(question, given), ...drill.explain(question, given) };
}

function uploaded(question, answer, changes = {}) {
  const drill = drillOf(question);
  const result = resultOf({ question, given: drill.read(question, answer), millis: 1 }, '', 1);
  const sent = JSON.parse(JSON.stringify({ ...result, ...changes }));
  return markAgain(z.looseObject(drill.schemas.result).parse(sent));
}

const BISHOP = '5rk1/ppq2ppp/8/8/8/8/PP3PPP/2B1R1K1 w - - 0 1';
const TWO_WAYS = ['5rk1/ppq3pp/8/8/8/8/PP3PPP/2B1R1K1 w - - 0 1', 'Bf4', { punishments: [['Qxf4'], ['Rxf4']] }];

describe('an answer', () => {
  test('is right with any accepted reply, in SAN or UCI, and is shown its own line', async () => {
    const question = await safe(...TWO_WAYS);
    const truth = { safe: false, accepted: ['Qxf4', 'Rxf4'], motifs: ['hanging'], tempting: [], engine: 'Test 1' };
    expect(verdictOn(question, { move: 'f8f4' })).toMatchObject({ ...truth, error: 0, line: ['Rxf4'] });
    for (const answer of [{ safe: true }, { move: '?' }, { move: 'h6' }]) {
      expect(verdictOn(question, answer)).toMatchObject({ ...truth, error: 1, line: ['Qxf4'] });
    }
  });

  test('to a safe move is right only if it says so', async () => {
    const question = await safe(BISHOP, 'Be3');
    expect(verdictOn(question, { safe: true })).toMatchObject({ error: 0, safe: true, line: [], accepted: [] });
    for (const move of ['?', 'h6']) expect(verdictOn(question, { move })).toMatchObject({ error: 1, line: [] });
  });

  test.each([
    {},
    { safe: false },
    { safe: true, move: 'Qxf4' },
    { safe: false, move: 'Qxf4' },
    { move: 'Bxc7' },
    { move: '' },
  ])('%j is not read', async (answer) => expect(verdictOn(await safe(...TWO_WAYS), answer)).toBeUndefined());
});

describe('a wrong reply', () => {
  const BACK_RANK = '3r2k1/pp3ppp/8/8/8/8/PP1N1PPP/4R1K1 w - - 0 1';
  const KNIGHTS = '6k1/5ppp/2p5/3n4/8/2N5/1P3PPP/6K1 w - - 0 1';
  // prettier-ignore
  const EXAMPLES = [
    ['h6 does no harm.', [BISHOP, 'Be3'], 'h6'],
    ['cxd5 only takes back.', [KNIGHTS, 'Nxd5'], 'cxd5'],
    ['h6 is not the strongest move here.', TWO_WAYS, 'h6'],
    ['Rxd2 looks strong, but fails to Re8#.', [BACK_RANK, 'h3', { traps: [['Rxd2', 'Re8#']] }], 'Rxd2'],
    ['On c3, Nxc3 bxc3 is only an even trade: a knight for a knight.', [KNIGHTS, 'h3'], 'Nxc3'],
    ['On h2, Qxh2+ Kxh2 gives up a queen for a pawn.', [BISHOP, 'Be3'], 'Qxh2+'],
  ];
  const whyWrong = async (question, move) => verdictOn(await safe(...question), { move }).wrongReply;

  test.each(EXAMPLES)('%s', async (reason, question, move) => {
    expect((await whyWrong(question, move)).reason).toBe(reason);
  });

  test('has an example of every code', async () => {
    const all = await Promise.all(EXAMPLES.map(([, question, move]) => whyWrong(question, move)));
    expect(all.map(({ explanations }) => explanations[0].code)).toEqual(Object.keys(WRONG_REPLIES));
  });
});

test.each([
  [{ series: 'safe1' }, 2],
  [{ series: 'threat2' }, 3],
  [{ series: 'safe3' }, null],
  [{ series: 'threat' }, null],
  [{ series: 'safe1', focus: 'misses' }, null],
])('a perfect sitting of %j suggests level %s', (kind, level) => {
  const sitting = { lists: 'none', level: null, errors: Array(10).fill(0), millis: 1, ...kind };
  expect(summarise(sitting, {}, DEFAULT_RULES).suggestedLevel).toBe(level);
});

test('progress counts misses by motif and false alarms, and nothing of count the square', async () => {
  const [unsafe, sound] = [await safe(...TWO_WAYS, { level: 2 }), await safe(BISHOP, 'Be3')];
  const answers = [
    uploaded(unsafe, { safe: true }),
    uploaded(unsafe, { move: 'Rxf4' }),
    uploaded(sound, { move: 'h6' }),
  ];
  const report = reportProgress(answers.reduce(withAnswered, NO_PROGRESS), 0);
  expect(report).toMatchObject({
    byMotif: { tallies: [{ name: 'hanging', asked: 2, missed: 1 }], safe: { asked: 1, missed: 1 } },
    byIdea: { tallies: [] },
    misses: { safe: 1, count: 0 },
    trends: [{ track: 'safe' }, { track: 'safe2' }],
  });
});

describe.each(['safe', 'threat'])('shipped questions of %s', (drill) => {
  const games = readFileSync(new URL(`../../../data/checked/${drill}.jsonl`, import.meta.url), 'utf8');
  const found = games.split('\n').flatMap((line) => (line ? JSON.parse(line).found : []));
  const sample = () =>
    Promise.all(
      shuffled(found, random)
        .slice(0, 40)
        .map((each) => asked(each, { drill })),
    );

  test('are marked the same when uploaded, and come back whole from stored progress', async () => {
    for (const question of await sample()) {
      const [right, wrong] = question.punishments.length
        ? [{ move: question.punishments[0][0] }, { safe: true }]
        : [{ safe: true }, { move: '?' }];
      expect(uploaded(question, right)).toMatchObject({ error: 0, motifs: question.motifs });
      const stored = JSON.parse(JSON.stringify(withAnswered(NO_PROGRESS, uploaded(question, wrong))));
      const again = { ...(await nextRetry(drill, stored.retries[drill], random)), drill };
      expect(verdictOn(again, wrong)).toEqual(verdictOn(question, wrong));
      expect(withAnswered(stored, uploaded(again, right, { focus: 'misses' })).retries[drill].misses).toEqual([]);
    }
  });

  test('explain every wrong capture, and call it a trade only as the material shows', async () => {
    const SIGNS = { 'reply.evenTrade': 0, 'reply.losingTrade': -1 };
    for (const question of await sample()) {
      const start = replyPosition(question);
      for (const move of legalIn(start).filter((san) => san.includes('x'))) {
        const { error, wrongReply } = verdictOn(question, { move });
        expect(Boolean(wrongReply)).toBe(error === 1);
        const sign = SIGNS[wrongReply?.explanations[0].code];
        if (sign === undefined) continue;
        const { after } = playLine(start, wrongReply.line).at(-1);
        expect(Math.sign(materialLead(after.board, start.turn) - materialLead(start.board, start.turn))).toBe(sign);
      }
    }
  });

  test('are taken from another device with any legal line, and with no illegal one', async () => {
    for (const question of await sample()) {
      const line = [];
      for (let position = replyPosition(question); line.length < 1 + 15 * random() && position.hasDests();) {
        line.push(shuffled(legalIn(position), random, (san) => (san.includes('x') ? 30 : 1))[0]);
        position = playLine(position, line.slice(-1))[0].after;
      }
      const send = (changes) => uploaded(question, { safe: true }, changes);
      expect(verdictOn(send({ punishments: [line] }), { safe: true })).toMatchObject({ error: 1 });
      const trapped = send({ punishments: [], traps: [line] });
      expect(trapped && verdictOn(trapped, { move: line[0] }).error).toBe(line[0].includes('x') ? 1 : undefined);
      expect(send({ punishments: [[...line.slice(0, 3), 'Ka9']] })).toBeUndefined();
      expect(send({ move: 'Ka9', previousFen: question.fen })).toBeUndefined();
    }
  });
});
