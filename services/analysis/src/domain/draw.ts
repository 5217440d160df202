import { countShares, kindsToTry, type Mode, type Pool, type PositionKind, type Random } from '@chessdrills/drills';

/** How many positions a library has of each kind. */
export type PositionCounts = Partial<Record<PositionKind, number>>;

export interface LibrarySizes {
  id: string;
  positions: PositionCounts;
}

export interface PositionId {
  libraryId: string;
  kind: PositionKind;
  ordinal: number;
}

/** The kinds of position that serve any of the modes. */
export function kindsOf(modes: readonly Mode[]): PositionKind[] {
  return modes.flatMap((mode) => kindsToTry(countShares(mode), () => 0));
}

export function countFor(modes: readonly Mode[], { positions }: LibrarySizes): number {
  return kindsOf(modes).reduce((sum, kind) => sum + (positions[kind] ?? 0), 0);
}

/** Picks a kind by its share, then any position of that kind in any library, each as likely as another. */
export function drawPositionId(
  libraries: LibrarySizes[],
  shares: Pool['shares'],
  random: Random,
): PositionId | undefined {
  for (const kind of kindsToTry(shares, random)) {
    const sizeOf = ({ positions }: LibrarySizes) => positions[kind] ?? 0;
    let ordinal = Math.floor(random() * libraries.reduce((sum, library) => sum + sizeOf(library), 0));
    for (const library of libraries) {
      if (ordinal < sizeOf(library)) return { libraryId: library.id, kind, ordinal };
      ordinal -= sizeOf(library);
    }
  }
  return undefined;
}
