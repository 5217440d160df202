import { cpus } from 'node:os';
import { bundle } from './bundle';
import { capacity } from './capacity';
import { cards } from './cards';
import { control } from './control';
import { disk } from './disk';
import { engine } from './engine';
import { idle } from './idle';
import { library } from './library';
import { lists } from './lists';
import { kafka, loop } from './loop';
import { mistakes } from './mistakes';
import { pgn } from './pgn';
import { practice } from './practice';
import { referee } from './referee';
import { replay } from './replay';
import { reviewCost } from './review-cost';
import { reviews } from './reviews';
import { sets } from './sets';
import { soak } from './soak';
import { start } from './start';
import { veteran } from './veteran';

const BENCHMARKS = Object.entries({
  control,
  pgn,
  referee,
  'review-cost': reviewCost,
  mistakes,
  bundle,
  practice,
  start,
  idle,
  loop,
  kafka,
  veteran,
  cards,
  lists,
  sets,
  soak,
  capacity,
  replay,
  library,
  engine,
  reviews,
  disk,
});

const names = process.argv.slice(2);
const chosen = BENCHMARKS.filter(([name]) => names.length === 0 || names.includes(name));
if (chosen.length < names.length) {
  console.error(`The benchmarks are ${BENCHMARKS.map(([name]) => name).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}\n`);
for (const [, benchmark] of chosen) {
  for (const { name, figures, target, met } of await benchmark()) {
    console.log(`${name}\n  ${figures}`);
    if (target) console.log(`  target ${target}: ${met ? 'met' : 'MISSED'}`);
    if (met === false) process.exitCode = 1;
  }
}
