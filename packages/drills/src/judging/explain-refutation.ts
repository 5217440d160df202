import { cutLine, firstMoves, playLine, positionFromFen, type Combination, type Ply } from '@chessdrills/chess';
import type { Board } from 'chessops';
import { explain, joined, refutationOf, sansOf, say, type Reason } from './account';
import { firstArrow } from './arrows';
import { playMove } from './given';
import { movesToMate, tellGain, tellIfUnnamed, tellRegain } from './outcome';
import type { Refutation } from './schemas';
import { tellCombination } from './tell-combination';

/** A capture that loses nothing may still fail, if what it took is won back by more than the plain recapture. */
function afterTrade(mistake: Ply, line: readonly string[]): Board {
  const [reply] = playLine(mistake.after, line.slice(0, 1));
  return (reply?.move.to === mistake.move.to ? reply : mistake).after.board;
}

/** Why `move` fails in `fen`. `line` is the engine's uncut line after it, and `best` its own choice. All are in SAN. */
export function explainRefutation(bad: {
  fen: string;
  move: string;
  line: readonly string[];
  best?: string;
  /** What it cost, which is said first if the line wins nothing. */
  stake?: Reason;
}): Refutation {
  const mistake = playMove(positionFromFen(bad.fen), bad.move);
  const { after: start, san: move } = mistake;
  const side = start.turn;
  const outright = cutLine(start, bad.line, mistake.before.board);
  const { plies, mates } =
    outright.plies.length > 0 ? outright : cutLine(start, bad.line, afterTrade(mistake, bad.line));
  const combination: Combination = { start, side, plies, mistake };
  const { motifs, cause, account } = tellCombination(combination);
  const line = sansOf(plies);

  if (mates) {
    const [code, number] = [plies.length > 1 ? 'line.mates' : 'line.matesAtOnce', movesToMate(combination)] as const;
    const isTold = cause && plies.length === 1;
    const verdict = isTold ? undefined : say(explain(code, { move, number, line }));
    return refutationOf(plies, motifs, joined([cause, verdict, account]));
  }
  if (outright.gain > 0)
    return refutationOf(plies, motifs, joined([cause, account, tellGain(combination), tellIfUnnamed(motifs)]));
  if (motifs.length > 0) return refutationOf(plies, motifs, joined([cause, account, tellRegain(combination)]));
  if (start.isEnd()) return refutationOf([], [], say(explain('line.draws', { move })));
  const shown = firstMoves(start, bad.line);
  const answer = say(explain('line.stronger', { move, line: sansOf(shown) }), ...firstArrow(shown));
  return refutationOf(
    shown,
    [],
    joined([
      bad.stake && say(bad.stake),
      answer,
      bad.best ? say(explain('line.better', { best: bad.best })) : undefined,
    ]),
  );
}
