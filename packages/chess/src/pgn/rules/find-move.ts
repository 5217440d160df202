import { type Chess, makeSquare, type NormalMove } from 'chessops';
import type { Reading, WrittenMove } from '../notation/moves';
import type { DraftLine } from '../records/draft';
import { castlingMoves, legalMoves, plainMove } from './legal-moves';

type PieceMove = Extract<WrittenMove, { kind: 'move' }>;

/** How a game writes its pieces, which settles `bxc4` and `Pf3`. */
export interface Lettering {
  isEnglish: boolean;
  isLowerCase: boolean;
}

export function letteringOf({ plies }: DraftLine): Lettering {
  const shows = (letters: PieceMove['letters']) =>
    plies.some(({ written }) => written.kind === 'move' && written.letters === letters);
  const isEnglish = shows('english');
  return { isEnglish, isLowerCase: !isEnglish && shows('lower case') };
}

/** The one legal move that was meant, or the rest of a sentence on why there is none. */
export function findMove(
  position: Chess,
  written: Exclude<WrittenMove, { kind: 'null' }>,
  { isEnglish, isLowerCase }: Lettering,
): NormalMove | string {
  if (written.kind === 'castling') {
    return castlingMoves(position, written.side)[0] ?? illegal(position, 'cannot castle on that side');
  }
  if (written.asDutch && !isEnglish && legalMoves(position, written.asDutch).length > 0) {
    return 'may have a piece letter of another language, as P is the knight in Dutch: use K Q R B N';
  }
  const readings = isLowerCase && written.asBishop ? [...written.readings, written.asBishop] : written.readings;
  let found: NormalMove | undefined =
    readings.length === 1 && readings[0] ? plainMove(position, readings[0]) : undefined;
  if (found) return found;
  for (const reading of readings) {
    for (const move of legalMoves(position, reading)) {
      if (found && (found.from !== move.from || found.to !== move.to)) {
        return `is ambiguous: it fits both ${inCoordinates(found)} and ${inCoordinates(move)}`;
      }
      found = move;
    }
  }
  if (found) return found;
  if (readings.some((reading) => lacksPromotion(position, reading))) return 'does not say what the pawn becomes';
  return illegal(position, `has no ${readings[0]?.role ?? 'piece'} that can make it`);
}

function lacksPromotion(position: Chess, reading: Reading): boolean {
  return legalMoves(position, { ...reading, promotion: 'queen' }).length > 0;
}

function illegal(position: Chess, cause: string): string {
  return `is illegal: ${position.turn === 'white' ? 'White' : 'Black'} ${position.isCheck() ? 'is in check' : cause}`;
}

function inCoordinates({ from, to }: NormalMove): string {
  return `${makeSquare(from)}-${makeSquare(to)}`;
}
