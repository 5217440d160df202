import type { Motif } from '@chessdrills/chess';
import type { Pool } from '../positions/pool';
import { redrawn } from '../progress/training';
import type { Supply, TakenPosition } from '../supply';
import { TACTIC_LEVELS, type TacticLevel } from './findings';
import { levelOfKind } from './levels';

/** How often each level is drawn. */
export type LevelWeights = [TacticLevel, number][];

/** How much oftener a mix draws a level that has one of the player's motifs. */
const FAVOUR = 2;
/** How many more tactics are drawn in the hope of one of the player's motifs. */
const REDRAWS = 2;

export const levelOfMotif = (motif: Motif): TacticLevel => (motif === 'hanging' ? 1 : motif === 'miscount' ? 2 : 3);

export function levelWeights(level?: TacticLevel, motifs: Motif[] = []): LevelWeights {
  if (level) return [[level, 1]];
  return TACTIC_LEVELS.map((each) => [each, motifs.some((motif) => levelOfMotif(motif) === each) ? FAVOUR : 1]);
}

export const levelsOfMotifs = (motifs: Motif[] = []) => motifs.map(levelOfMotif);

interface Steered<Question> {
  pool: (motifs: Motif[]) => Pool;
  purpose: string;
  ask: (taken: TakenPosition) => Question;
}

/**
 * Draws more of the motifs that the player overlooks in their games. The first draw settles the kind, so the share of
 * safe answers and the meaning of a level stay as they are.
 */
export async function askSteered<Question extends { motifs: Motif[] }>(
  supply: Supply,
  { pool, purpose, ask }: Steered<Question>,
): Promise<Question> {
  const motifs = (await supply.ownCards?.topMotifs()) ?? [];
  const first = await supply.take(pool(motifs), purpose);
  const wanted = levelOfKind(first.kind) === 3 ? motifs.filter((motif) => levelOfMotif(motif) === 3) : [];
  const isAmiss = ({ motifs: [main] }: Question) => wanted.length > 0 && main !== undefined && !wanted.includes(main);
  const draw = async () => ask(await supply.take({ shares: { [first.kind]: 1 } }, purpose));
  return redrawn(ask(first), (question) => !isAmiss(question), draw, REDRAWS);
}
