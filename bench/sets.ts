import type { Question, SetDetails, SetResults } from '@chessdrills/contracts/http';
import { DAILY_QUESTIONS, MOST_SET_PLAYERS, MOST_SET_QUESTIONS } from '@chessdrills/drills';
import { Club } from './club';
import { members } from './load';
import { millisOf, ms, percentile, type Benchmark, type Result } from './measure';
import { Visitor } from './visitor';

const VISITORS = { warmUp: 20, measured: 60 };
const READS = { warmUp: 2, measured: 9 };
const DRILLS = ['count', 'hanging', 'result', 'safe', 'threat'];

function anyAnswer(question: Question): object {
  if (question.drill === 'hanging') return { hanging: [] };
  if (question.drill === 'result') return { result: 'draw' };
  if (!('squares' in question)) return { safe: true };
  return { counts: Object.fromEntries(question.squares.map((square) => [square, { white: 1, black: 1 }])) };
}

async function play(player: Visitor, setId: string, questions: number) {
  const times = [];
  while (times.length < questions) {
    const start = performance.now();
    const question = await player.send<Question>('POST', `/sets/${setId}/questions`, {});
    const asking = performance.now() - start;
    const answering = await millisOf(() =>
      player.send('POST', `/questions/${question.id}/answer`, anyAnswer(question)),
    );
    times.push({ asking, answering });
  }
  return times;
}

async function daily(url: string): Promise<Result> {
  const plays = [];
  while (plays.length < VISITORS.warmUp + VISITORS.measured) {
    plays.push(await play(new Visitor(url), 'daily', DAILY_QUESTIONS));
  }
  const times = plays.slice(VISITORS.warmUp).flat();
  const median = (request: 'asking' | 'answering') =>
    ms(
      percentile(
        times.map((time) => time[request]),
        0.5,
      ),
    );
  return {
    name: 'A visitor’s daily question',
    figures: `asking ${median('asking')}; answering ${median('answering')}`,
  };
}

/** One pupil plays, and their attempt is copied to the others. */
async function grid(club: Club, url: string): Promise<Result> {
  await club.openAccounts(MOST_SET_PLAYERS + 1);
  const [coach, pupil] = members(url, 2) as [Visitor, Visitor];
  const parts = DRILLS.map((drill) => ({ drill, count: MOST_SET_QUESTIONS / DRILLS.length }));
  const { id } = await coach.send<SetDetails>('POST', '/sets', { title: 'Homework', parts });
  await play(pupil, id, MOST_SET_QUESTIONS);
  await club.sql(
    `insert into drill.set_attempts (id, set_id, player_id, started_at, answers)
     select gen_random_uuid(), set_id, accounts.id, started_at, answers from drill.set_attempts, account.accounts
     where set_id = $1 and username like 'Copy%' and username <> 'Copy1' on conflict do nothing`,
    id,
  );
  const times = [];
  while (times.length < READS.warmUp + READS.measured) {
    const start = performance.now();
    const { players } = await coach.send<SetResults>('GET', `/sets/${id}/results`);
    times.push(performance.now() - start);
    const answers = players.flatMap((player) => player.answers).length;
    if (answers !== MOST_SET_PLAYERS * MOST_SET_QUESTIONS) throw new Error(`The grid has ${answers} answers`);
  }
  const name = `A grid of ${MOST_SET_PLAYERS} pupils and ${MOST_SET_QUESTIONS} questions`;
  return { name, figures: ms(percentile(times.slice(READS.warmUp), 0.5)) };
}

export const sets: Benchmark = () =>
  Club.with(async (club) => {
    const { url } = await club.start();
    return [await daily(url), await grid(club, url)];
  });
