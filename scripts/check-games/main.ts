// Makes data/checked for the drills that are named, or for all. It goes on from where it was stopped.
import { CHECKERS } from '@chessdrills/drills';
import { UciEngine } from '@chessdrills/engine';
import { stockfishProcess } from '@chessdrills/engine/child-process';
import { bundledGames, checkGames } from './check-games';

const POSITIONS: Record<string, number> = { hanging: 2_200 };
const USUAL_POSITIONS = 3_100;

const names = process.argv.slice(2);
const chosen = CHECKERS.filter(({ name }) => names.length === 0 || names.includes(name));
if (chosen.length < names.length) {
  console.error(`The drills that the engine checks are ${CHECKERS.map(({ name }) => name).join(', ')}.`);
  process.exit(2);
}

const [games, engine] = [await bundledGames(), new UciEngine(stockfishProcess('dist/cli/stockfish.cjs'))];
for (const checker of chosen) {
  const wanted = POSITIONS[checker.name] ?? USUAL_POSITIONS;
  const count = await checkGames(`data/checked/${checker.name}.jsonl`, checker, games, engine, wanted);
  console.log(`${checker.name}: ${count} positions`);
}
engine.close();
