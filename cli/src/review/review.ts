import { PgnFileError, plainText, type GameRecord } from '@chessdrills/chess/pgn';
import { digestOf, findingsIn, noSuchPlayer, PlayerCounts, type ReviewedGame } from '@chessdrills/drills';
import { stockfishProcess } from '@chessdrills/engine/child-process';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { write } from '../output';
import { readFile } from '../pgn/read-file';
import { describeNote, EXIT } from '../pgn/report';
import { showProgress } from '../progress';
import { EnginePool } from './engine-pool';
import { asJson, asPgn } from './formats';
import { outcomeOf, type Outcome } from './reviews';
import { asText, reportAsText } from './text';

export interface ReviewOptions {
  player?: string;
  json?: boolean;
  pgn?: boolean;
  engines: number;
  encoding?: string;
}

const ENGINE = fileURLToPath(new URL('stockfish.cjs', import.meta.url));
/** Games are read this far ahead for each engine, so that a long game leaves no engine idle. */
const READ_AHEAD = 8;

/** A fault that comes to light late in a file is given last, so that the games before it are still reviewed. */
async function* recordsIn(path: string, encoding?: string): AsyncGenerator<GameRecord | PgnFileError> {
  try {
    yield* readFile(path, encoding);
  } catch (error) {
    if (!(error instanceof PgnFileError)) throw error;
    yield error;
  }
}

async function fail(message: string, status: number): Promise<number> {
  await write(process.stderr, `chessdrills: ${message}\n`);
  return status;
}

async function print(outcomes: AsyncIterator<Outcome | PgnFileError>, { player, json, pgn }: ReviewOptions) {
  const format = json ? asJson : pgn ? asPgn : asText;
  const [names, games] = [new PlayerCounts(), [] as ReviewedGame[]];
  const counts = { reviewed: 0, others: 0, skipped: 0 };
  // Nothing is printed until a game is reviewed, so that a wrong name gives only its error.
  let held = '';
  for (;;) {
    const next = await showProgress(`Reviewing… ${counts.reviewed} done`, () => outcomes.next());
    if (next.done) break;
    const outcome = next.value;
    if (outcome instanceof PgnFileError) return fail(outcome.message, EXIT.unreadable);
    counts[outcome.kind]++;
    held += format(outcome);
    if (outcome.kind === 'skipped') await write(process.stderr, describeNote('skipped', outcome));
    if (outcome.kind === 'others') names.add(outcome.game);
    if (outcome.kind === 'reviewed' && outcome.side) {
      const { record, game, review, side } = outcome;
      games.push({ id: String(record), playedAt: game.playedAt, digest: digestOf(game, review, side) });
    }
    if (counts.reviewed === 0) continue;
    await write(process.stdout, held);
    held = '';
  }
  const name = plainText(player ?? '');
  if (counts.reviewed === 0) return fail(counts.others ? noSuchPlayer(name, names) : 'No game could be reviewed.', 1);
  if (name && format === asText) await write(process.stdout, reportAsText(name, findingsIn(games)));
  return counts.skipped > 0 ? EXIT.skipped : EXIT.fine;
}

/** Runs `review`, and returns its exit status. */
export async function review(path: string, options: ReviewOptions): Promise<number> {
  const { player, engines, encoding } = options;
  const pool = new EnginePool(stockfishProcess(ENGINE), engines);
  const outcomes = Readable.from(recordsIn(path, encoding)).map(
    (found: GameRecord | PgnFileError) => (found instanceof PgnFileError ? found : outcomeOf(found, pool, player)),
    { concurrency: READ_AHEAD * engines },
  );
  try {
    return await print(outcomes[Symbol.asyncIterator](), options);
  } finally {
    outcomes.destroy();
    pool.close();
  }
}
