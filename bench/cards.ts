import { allMoves, withoutCounters } from '@chessdrills/chess';
import type { OpeningsDue, QuestionOf } from '@chessdrills/contracts/http';
import { cardKey, seededRandom, shuffled } from '@chessdrills/drills';
import { Chess, type Position } from 'chessops';
import { makeFen } from 'chessops/fen';
import { makeSanAndPlay } from 'chessops/san';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { millisOf, ms, percentile, whole, type Benchmark } from './measure';
import { startServer } from './server';
import { Visitor } from './visitor';

const SIZES = [10_000, 100] as const;
const ROUNDS = { warmUp: 30, measured: 100 };
const [LINE_MOVES, RESULTS_AN_UPLOAD, DAY] = [20, 100, 86_400_000];
/** The views take in an answer meanwhile. Otherwise the next request would wait behind them, which hides its own cost. */
const THINKING_MILLIS = 200;
const TARGET_RATIO = 2;

/** A repertoire for White of random lines, which branch at Black's moves. `prepared` has each card's move. */
function repertoireOf(cards: number) {
  const random = seededRandom(cards);
  const prepared = new Map<string, { fen: string; san: string }>();
  const lines: string[] = [];
  const anyMove = (position: Position) => shuffled([...allMoves(position)], random)[0];
  const chosen = new Map<string, ReturnType<typeof anyMove>>();
  while (prepared.size < cards) {
    const [position, sans] = [Chess.default(), [] as string[]];
    while (sans.length < 2 * LINE_MOVES && prepared.size < cards && !position.isEnd()) {
      const [key, fen, isOwn] = [cardKey(position), makeFen(position.toSetup()), position.turn === 'white'];
      const move = chosen.get(key) ?? anyMove(position);
      if (!move) break;
      const san = makeSanAndPlay(position, move);
      sans.push(san);
      if (!isOwn) continue;
      chosen.set(key, move);
      prepared.set(key, { fen, san });
    }
    lines.push(`[Event "Line"]\n\n${sans.join(' ')} *\n\n`);
  }
  return { pgn: lines.join(''), prepared };
}

/** A player who has answered in every position of a repertoire, as the practice app would report it. */
async function student(url: string, cards: number) {
  const username = `Student${cards}`;
  const player = await new Visitor(url).join(username);
  const { pgn, prepared } = repertoireOf(cards);
  await player.send('POST', '/openings/uploads?colour=white', new TextEncoder().encode(pgn));

  // Few are due, so a review must be searched for. Once they are done, the player practises ahead.
  const results = [...prepared.values()].map(({ fen, san }, index) => ({
    ...{ id: randomUUID(), drill: 'opening', series: 'opening', fen, prepared: [san], given: san, millis: 2_000 },
    time: Date.now() - (index % 200 === 99 ? 30 : 1) * DAY,
  }));
  for (let first = 0; first < results.length; first += RESULTS_AN_UPLOAD) {
    await player.send('POST', '/progress/results', { results: results.slice(first, first + RESULTS_AN_UPLOAD) });
  }
  const counted = await player.send<OpeningsDue>('GET', '/openings/due');
  if (counted.cards !== cards || counted.fresh > 0) throw new Error(`The deck is wrong: ${JSON.stringify(counted)}`);

  return async () => {
    const start = performance.now();
    const asked = await player.send<QuestionOf<'opening'>>('POST', '/questions', { drill: 'opening', ahead: true });
    const asking = performance.now() - start;
    const move = prepared.get(withoutCounters(asked.fen))?.san;
    await player.send('POST', `/questions/${asked.id}/answer`, { move });
    await setTimeout(THINKING_MILLIS);
    return { asking, counting: await millisOf(() => player.send('GET', '/openings/due')) };
  };
}

export const cards: Benchmark = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'chessdrills-bench-'));
  const server = await startServer(folder);
  try {
    const students = [];
    for (const size of SIZES) students.push(await student(server.url, size));
    const rounds = students.map((): { asking: number; counting: number }[] => []);
    for (let round = 0; round < ROUNDS.warmUp + ROUNDS.measured; round++) {
      for (const [index, play] of students.entries()) rounds[index]?.push(await play());
    }
    const requests = { asking: 'An opening question', counting: 'Counting the due cards' };
    return (['asking', 'counting'] as const).map((request) => {
      const medians = rounds.map((times) => times.slice(ROUNDS.warmUp).map((time) => time[request]));
      const [large = NaN, small = NaN] = medians.map((times) => percentile(times, 0.5));
      return {
        name: `${requests[request]}, with ${whole(SIZES[0])} cards`,
        figures: `${ms(large)}; with ${SIZES[1]}, ${ms(small)}: ${(large / small).toFixed(2)}×`,
        target: `within ${TARGET_RATIO}×`,
        met: large <= TARGET_RATIO * small,
      };
    });
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
};
