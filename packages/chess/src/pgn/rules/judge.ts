import type { Chess } from 'chessops';
import type { Game, Warning } from '../game';
import type { Draft } from '../records/draft';
import { AcceptedGame } from './accepted-game';
import { findNumberingSlip } from './numbering';
import { replay } from './replay';
import { settleResult } from './settle-result';
import { fenTag, standardiseSetUp, startPosition } from './start-position';

type Verdict = { kind: 'game'; line: number; game: Game; warnings: Warning[] } | ({ kind: 'skipped' } & Warning);

const skip = (fault: Warning): Verdict => ({ kind: 'skipped', ...fault });

/** Accepts a record whose whole main line is legal standard chess, and names the cause otherwise. */
export function judge(draft: Draft, allowsNullMoves: boolean): Verdict {
  const { line, tags, main, warnings } = draft;
  const start = startPosition(tags);
  if (typeof start === 'string') return skip({ line, reason: start });
  dropDoubleForfeit(draft);

  const slip = findNumberingSlip(main, start.turn);
  const end = start.clone();
  const fault =
    main.fault ??
    findMissingMoves(draft, slip) ??
    findWrongSide(draft, start) ??
    replay(main, end, warnings, allowsNullMoves);
  if (fault) return skip(fault);
  if (slip) warnings.push(slip);

  const { result, contradiction } = settleResult(draft, end);
  const lastLine = main.plies.at(-1)?.line ?? line;
  if (contradiction) warnings.push({ line: lastLine, reason: contradiction });
  if (!draft.marker && main.plies.length > 0 && (result !== '*' || draft.endsInHiddenMoves) && end.hasDests()) {
    warnings.push({ line: lastLine, reason: 'No result closes the moves, so some may be missing' });
  }
  standardiseSetUp(tags, start);
  return { kind: 'game', line, game: new AcceptedGame(draft, start, result, !contradiction), warnings };
}

/** When both players forfeit, the closing `0-0` is the result and not castling. */
function dropDoubleForfeit(draft: Draft): void {
  if (draft.marker || draft.tags.get('Result') !== '0-0' || draft.main.plies.at(-1)?.written.text !== '0-0') return;
  draft.main.plies.pop();
  draft.marker = '*';
}

/** White might be able to make Black's move too, but that would be another game. */
function findWrongSide({ tags, main, startsWithBlack }: Draft, { turn }: Chess): Warning | undefined {
  const [first] = main.plies;
  if (!first || !startsWithBlack || turn === 'black' || !fenTag(tags)) return undefined;
  return {
    line: first.line,
    reason: `The moves start with Black's ${first.written.text}, but the FEN has White to move`,
  };
}

/** What is left of such a record might be legal by chance, but would be another game. */
function findMissingMoves({ line, tags, main, doubtfulComment }: Draft, slip?: Warning): Warning | undefined {
  // Move numbers that carry on in step show that the comment swallowed nothing.
  if (doubtfulComment && (slip || !main.plies.slice(doubtfulComment.plies).some(({ number }) => number))) {
    return { line: doubtfulComment.line, reason: 'A comment is not closed before the next one' };
  }
  if (fenTag(tags)) return undefined;
  const [first] = main.plies;
  if (!first) return { line, reason: 'The record has neither moves nor a FEN' };
  if (first.number === undefined || first.number <= 1) return undefined;
  return { line: first.line, reason: `The moves start at move ${first.number}, with no FEN for that position` };
}
