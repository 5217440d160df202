import { Chess, IllegalSetup } from 'chessops';
import { makeFen, parseFen } from 'chessops/fen';
import { armyFault, possibleCastling } from '../../fen';
import { withHyphens } from '../notation/dashes';
import { excerpt } from '../plain-text';

// chessops's own list counts Chess960 as chess. Some servers put the speed of the game in this tag.
const STANDARD_CHESS =
  /^(standard|normal|regular|orthodox|classic(al)?|fromposition|position|setup|blitz|bullet|rapid|lightning)?(chess)?$/;

const SETUP_FAULTS: Record<string, string> = {
  [IllegalSetup.Empty]: 'the board is empty',
  [IllegalSetup.Kings]: 'each side needs exactly one king',
  [IllegalSetup.OppositeCheck]: 'the side that is not to move is in check',
  [IllegalSetup.PawnsOnBackrank]: 'a pawn stands on the first or last rank',
};

const notLegal = (fault: string) => `The FEN is not a legal position: ${fault}`;

/** The position that the tags set up, or the reason why it is not standard chess. */
export function startPosition(tags: Map<string, string>): Chess | string {
  const variant = tags.get('Variant') ?? '';
  if (!STANDARD_CHESS.test(variant.toLowerCase().replace(/[^\p{L}\d]/gu, ''))) {
    return `The variant ${excerpt(variant)} is not standard chess`;
  }
  const fen = fenTag(tags);
  if (!fen) return Chess.default();

  const setup = parseFen(withHyphens(fen).replace(/ [WB]\b/, (turn) => turn.toLowerCase()));
  if (setup.isErr) return `The FEN ${excerpt(fen)} cannot be read`;
  if (setup.value.pockets || setup.value.remainingChecks) return 'The FEN is of a variant, not standard chess';
  const position = Chess.fromSetup({ ...setup.value, castlingRights: possibleCastling(setup.value) });
  if (position.isErr) return notLegal(SETUP_FAULTS[position.error.message] ?? position.error.message);
  // chessops allows any number of men, but whatever uses a game reads its FEN again with `readFen`.
  const fault = armyFault(setup.value);
  return fault ? notLegal(fault) : position.value;
}

/** The FEN tag, unless it is only a placeholder. */
export function fenTag(tags: Map<string, string>): string | undefined {
  const fen = tags.get('FEN');
  return fen && !/^[-?]$/.test(fen) ? fen : undefined;
}

/** Leaves `SetUp` and then `FEN` as the standard has them, or neither. */
export function standardiseSetUp(tags: Map<string, string>, start: Chess): void {
  const hasFen = fenTag(tags) !== undefined;
  tags.delete('SetUp');
  tags.delete('FEN');
  if (hasFen) tags.set('SetUp', '1').set('FEN', makeFen(start.toSetup()));
}
