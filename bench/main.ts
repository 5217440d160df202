import { cpus } from 'node:os';
import { bundle } from './bundle';
import { control } from './control';
import { library } from './library';
import { pgn } from './pgn';
import { replay } from './replay';

const BENCHMARKS = Object.entries({ control, pgn, bundle, library, replay });

const names = process.argv.slice(2);
const chosen = BENCHMARKS.filter(([name]) => names.length === 0 || names.includes(name));
if (chosen.length < names.length) {
  console.error(`The benchmarks are ${BENCHMARKS.map(([name]) => name).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}\n`);
for (const [, benchmark] of chosen) {
  for (const { name, figures, target, met } of await benchmark()) {
    console.log(`${name}\n  ${figures}\n  target ${target}: ${met ? 'met' : 'MISSED'}`);
    if (!met) process.exitCode = 1;
  }
}
