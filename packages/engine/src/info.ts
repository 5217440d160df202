import type { Chess } from 'chessops';
import { normalizeMove } from 'chessops/chess';
import { makeSanAndPlay } from 'chessops/san';
import { parseUci } from 'chessops/util';
import type { Variation } from './engine';

/** Nothing that is shown or judged looks further. */
const MOST_PLIES = 16;

function inSan(start: Chess, uci: string[]): string[] {
  const [position, line] = [start.clone(), [] as string[]];
  for (const move of uci.slice(0, MOST_PLIES).map(parseUci)) {
    if (!move || !position.isLegal(move)) break;
    line.push(makeSanAndPlay(position, normalizeMove(position, move)));
  }
  return line;
}

/** The lines of the last iteration whose scores are all exact. A search that is cut short ends on a mere bound. */
export function variationsIn(position: Chess, output: readonly string[]): Variation[] {
  const iterations: { text: string; unit: string; value: number; uci: string[] }[][] = [];
  for (const text of output) {
    const [, unit, value, pv] = /^info (?!string).*\bscore (cp|mate) (-?\d+).* pv (.+)/.exec(text) ?? [];
    if (!unit || !pv) continue;
    if (!/ multipv (?!1 )/.test(text)) iterations.push([]);
    iterations.at(-1)?.push({ text, unit, value: Number(value), uci: pv.trim().split(' ') });
  }
  const exact = iterations.findLast((lines) => !lines.some(({ text }) => /(lower|upper)bound/.test(text)));
  return (exact ?? iterations.at(-1) ?? [])
    .map(({ unit, value, uci }) => ({
      score: unit === 'cp' ? { cp: value } : { mate: value },
      moves: inSan(position, uci),
    }))
    .filter(({ moves }) => moves.length > 0);
}
