import type { Motif, Ply } from '@chessdrills/chess';
import { inEnglish } from '../explanations/english';
import { explainer, type Explanation } from '../explanations/explanation';
import type { Arrow, Refutation } from './schemas';
import { JUDGING } from './sentences';

export type Reason = Explanation<keyof typeof JUDGING>;
export const explain = explainer(JUDGING);

/** Some sentences, and the arrows that go with them. */
export interface Account {
  reasons: Reason[];
  arrows: Arrow[];
}

/** An attempt to win a piece, and why it comes to nothing. */
export interface Try {
  plies: Ply[];
  account: Account;
}

export const say = (reason: Reason, ...arrows: Arrow[]): Account => ({ reasons: [reason], arrows });

export function joined(accounts: (Account | undefined)[]): Account {
  return {
    reasons: accounts.flatMap((account) => account?.reasons ?? []),
    arrows: accounts.flatMap((account) => account?.arrows ?? []),
  };
}

export const sansOf = (plies: Ply[]) => plies.map(({ san }) => san);

export function refutationOf(plies: Ply[], motifs: Motif[], { reasons, arrows }: Account): Refutation {
  const isSame = (a: Arrow, b: Arrow) => a.from === b.from && a.to === b.to && a.ply === b.ply;
  return {
    line: sansOf(plies),
    motifs,
    arrows: arrows.filter((each, place) => arrows.findIndex((other) => isSame(each, other)) === place),
    reason: inEnglish(JUDGING, reasons),
    explanations: reasons,
  };
}
