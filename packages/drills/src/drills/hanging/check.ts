import type { Engine } from '@chessdrills/engine';
import type { Checker } from '../../positions/checker';
import { foundAt, settledPositions, type FoundPosition, type Line } from '../../positions/game-positions';
import { shuffled, type Random } from '../../random';
import { findDoubts, NODES } from './doubts';
import { HANGING_KINDS, type HangingKind } from './kinds';
import { askableHanging } from './make-question';

/** What the engine found beside a position: that it agrees. */
export interface HangingFinding {
  engine: string;
}

/** The share of games that give a position where nothing hangs, as those are seldom asked. */
const QUIET_SHARE = 0.35;
/** What one game may give and cost. */
const MOST = { hanging: 2, positions: 60, scans: 10 };

async function check(game: Line, engine: Engine, random: Random): Promise<FoundPosition<HangingKind>[]> {
  const positions = shuffled(settledPositions(game), random)
    .slice(0, MOST.positions)
    .flatMap((reached) => {
      const hanging = askableHanging(reached.position);
      return hanging ? { ...reached, hanging } : [];
    });

  async function find(kind: HangingKind, most: number) {
    const suited = positions.filter(({ hanging }) => hanging.nonEmpty() === (kind === 'hanging'));
    // Few positions with several hanging pieces pass, so those are tried first.
    const tried = shuffled(suited, random, ({ hanging }) => (1 + hanging.size()) ** 2).slice(0, MOST.scans);
    const passed: ((typeof tried)[number] & { payload: HangingFinding })[] = [];
    for (const reached of tried) {
      const { position, hanging } = reached;
      if (passed.length === most || passed.some((earlier) => earlier.hanging.intersects(hanging))) continue;
      if (!(await findDoubts(engine, position, hanging, NODES.scan)).isClear) continue;
      const confirmed = await findDoubts(engine, position, hanging);
      if (confirmed.isClear) passed.push({ ...reached, payload: { engine: confirmed.engine } });
    }
    return passed.map((reached) => ({ ...foundAt(reached, kind), payload: reached.payload }));
  }

  const found = await find('hanging', MOST.hanging);
  return found.length === 0 || random() < QUIET_SHARE ? [...found, ...(await find('nothingHanging', 1))] : found;
}

export const HANGING_CHECKER: Checker = { version: 1, kinds: HANGING_KINDS, check };
