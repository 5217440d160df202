// Plays "count the square" in a terminal, over the Chess Drills HTTP API. The key needs the scope "drills".
//   CHESSDRILLS_URL=http://127.0.0.1:3000 CHESSDRILLS_KEY=cdk_… npx tsx drill.ts
import { createInterface } from 'node:readline';

// Only the fields that are used here. /developers/http has them all.
type Counts = { white: number; black: number };
type Question = { id: string; fen: string; squares: string[] };
type Solution = Counts & { square: string; given: Counts; pieces: { reason: string }[]; reason: string };
type Verdict = { error: number; solution: Solution[]; summary: object | null };
type Rating = { drill: string; rating: number; provisional: boolean };
type Problem = { reason: string; detail: string };

const { CHESSDRILLS_URL: site = 'http://127.0.0.1:3000', CHESSDRILLS_KEY: key } = process.env;

/** A GET, or a POST if there is a body. It needs only `fetch`, so it works unchanged in a browser. */
async function call<Reply>(path: string, body?: object): Promise<Reply> {
  for (;;) {
    const response = await fetch(new URL(`/api/v1${path}`, site), {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${key}`, ...(body && { 'content-type': 'application/json' }) },
      body: JSON.stringify(body),
    });
    if (response.ok) return (await response.json()) as Reply;
    // A proxy's error page is no problem+json.
    if (!response.headers.get('content-type')?.includes('problem+json')) throw new Error(`HTTP ${response.status}`);
    const { reason, detail } = (await response.json()) as Problem;
    const seconds = Number(response.headers.get('retry-after'));
    if (response.status !== 429 || !seconds) throw new Error(`${reason}: ${detail}`);
    console.log(`Too many calls. Waiting ${seconds} s.`);
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  }
}

/** White's pieces are capitals, and the squares to count are in brackets. */
function drawBoard({ fen, squares }: Question): void {
  const [placement = '', turn] = fen.split(' ');
  for (const [row, text] of placement.split('/').entries()) {
    const pieces = [...text.replace(/\d/g, (empty) => '.'.repeat(Number(empty)))];
    const isAsked = (file: number) => squares.includes(`${'abcdefgh'[file]}${8 - row}`);
    console.log(8 - row, pieces.map((piece, file) => (isAsked(file) ? `[${piece}]` : ` ${piece} `)).join(''));
  }
  console.log(`   a  b  c  d  e  f  g  h\n${turn === 'w' ? 'White' : 'Black'} to move. FEN: ${fen}`);
}

/** Null if the player stops, or the input ends. */
async function readAnswer({ squares }: Question, lines: AsyncIterator<string, void>) {
  const counts: Record<string, Counts> = {};
  for (const square of squares) {
    while (!counts[square]) {
      process.stdout.write(`${square}> `);
      const line = await lines.next();
      if (line.done || line.value.trim() === 'q') return null;
      const [, white, black] = /^\s*(1[0-6]|\d)\s+(1[0-6]|\d)\s*$/.exec(line.value) ?? [];
      if (white && black) counts[square] = { white: Number(white), black: Number(black) };
      else console.log('Type two numbers from 0 to 16, such as "2 1", or q to stop.');
    }
  }
  return { counts };
}

function printVerdict({ error, solution }: Verdict): void {
  console.log(error === 0 ? 'Right.' : `Off by ${error}.`);
  for (const { square, white, black, given, pieces, reason } of solution) {
    console.log(`${square}: White ${white}, Black ${black}. You said ${given.white} ${given.black}.`);
    for (const sentence of [...pieces.map((piece) => piece.reason), reason]) if (sentence) console.log(`  ${sentence}`);
  }
}

async function play(lines: AsyncIterator<string, void>): Promise<void> {
  if (!key) throw new Error('Set CHESSDRILLS_KEY to a key with the scope "drills".');
  console.log('How many white and black pieces attack or defend each square? Type "2 1", or q to stop.');
  const errors: number[] = [];
  for (;;) {
    const exercise = { drill: 'count', lists: 'none', focus: 'myLevel', newSitting: errors.length === 0 };
    const question = await call<Question>('/questions', exercise);
    console.log(`\nQuestion ${errors.length + 1}`);
    drawBoard(question);
    const answer = await readAnswer(question, lines);
    if (!answer) break;
    const verdict = await call<Verdict>(`/questions/${question.id}/answer`, answer);
    printVerdict(verdict);
    errors.push(verdict.error);
    // The sitting's last verdict has a summary.
    if (verdict.summary) break;
  }
  console.log(`\n${errors.filter((error) => error === 0).length} of ${errors.length} right.`);
  const { ratings } = await call<{ ratings: Rating[] }>('/ratings');
  const own = ratings.find(({ drill }) => drill === 'count');
  if (own) console.log(`Your rating: ${own.rating}${own.provisional ? ' (provisional)' : ''}`);
}

// Unlike `question`, the iterator keeps lines that arrive before they are asked for, as they do from a pipe.
const input = createInterface({ input: process.stdin });
play(input[Symbol.asyncIterator]())
  .catch(({ message, cause }: Error) => {
    console.error(cause instanceof Error ? `Cannot reach ${site}: ${cause.message}` : message);
    process.exitCode = 1;
  })
  .finally(() => input.close());
