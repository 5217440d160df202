/** Why a move fails. `missed` is a win passed over, and is followed by that win's own motifs. */
export const MOTIFS = [
  'hanging',
  'miscount',
  'fork',
  'pin',
  'skewer',
  'discovery',
  'trapped',
  'overload',
  'mate',
  'promotion',
  'missed',
] as const;
export type Motif = (typeof MOTIFS)[number];
