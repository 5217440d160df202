// Judges each move of the starter sets that data/starters/checked.tsv lacks. It goes on from where it was stopped.
// Given the path of another engine, it has that one judge every move, and records nothing.
import { DROPS } from '@chessdrills/chess';
import { judgeMove, STARTERS } from '@chessdrills/drills';
import { UciEngine } from '@chessdrills/engine';
import { childProcess, stockfishProcess } from '@chessdrills/engine/child-process';
import { catalogue, table } from './catalogue';
import { limitsFrom, nameOf, ownMovesIn, readVerdicts, writeVerdicts, type OwnMove, type Verdicts } from './verdicts';

/** A move that does not hold at first is judged again, more deeply, and that verdict stands. */
const NODES = { first: 180_000, again: 540_000 };

const [referee] = process.argv.slice(2);
const engine = new UciEngine(referee ? childProcess(referee) : stockfishProcess('dist/cli/stockfish.cjs'));

async function dropOf({ key, san }: OwnMove): Promise<number> {
  const judged = async (nodes: number) => (await judgeMove(engine, `${key} 0 1`, san, { nodes })).drop;
  const drop = await judged(NODES.first);
  return drop < DROPS.holds ? drop : judged(NODES.again);
}

const verdicts: Verdicts = referee ? new Map<string, number>() : readVerdicts();
const [inUse, limitOf] = [new Set<string>(), limitsFrom(table)];
for (const { id } of STARTERS) {
  const moves = ownMovesIn((await catalogue.ofStarter(id)).file.book);
  let worst = 0;
  for (const move of moves) {
    const name = nameOf(move);
    const drop = verdicts.get(name) ?? (await dropOf(move));
    if (!verdicts.has(name) && !referee) writeVerdicts(verdicts.set(name, drop));
    verdicts.set(name, drop);
    inUse.add(name);
    worst = Math.max(worst, drop);
    if (drop < limitOf(move)) continue;
    console.error(`${id}: ${move.san} drops the chances by ${drop.toFixed(3)} in ${move.key}`);
    process.exitCode = 1;
  }
  console.log(`${id}: ${moves.length} moves, and the greatest drop is ${worst.toFixed(3)}`);
}
if (!referee) writeVerdicts(new Map([...verdicts].filter(([name]) => inUse.has(name))));
engine.close();
