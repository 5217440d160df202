/** How far each kind of search goes. */
export const NODES = {
  /** In all, for one move. */
  judge: 150_000,
  /** In all, for one position. */
  threat: 100_000,
  /** For every position of a line under review. */
  scan: 6_000,
  /** For the positions on both sides of a drop. */
  confirm: 60_000,
  /** For a move and the best one together, where the drop falls short of a blunder's. */
  secondOpinion: 80_000,
};

export interface SearchOptions {
  nodes?: number;
  signal?: AbortSignal;
}
