import { listed, type Status, type Survey } from '@chessdrills/chess';
import { kingAttacks, makeSquare, type Square, type SquareSet } from 'chessops';
import { speaker, type Phrase, type Say } from './phrases';
import type { PieceReason } from './question';

/** The square being explained. */
export interface Scene {
  survey: Survey;
  square: Square;
  counting: SquareSet;
}

/** Why a piece counts or does not, as one sentence with that piece as its subject. */
export function reasonFor(scene: Scene, status: Status): Pick<PieceReason, 'reason' | 'involved'> {
  const say = speaker(scene.survey.position.board, status.from);
  const explain = status.piece.role === 'king' ? aboutKing : status.counts ? whyItCounts : whyNot;
  const { text, named } = say`${status.from} ${explain(say, scene, status)}.`;
  return {
    involved: [...new Set(named)].filter((square) => square !== status.from).map(makeSquare),
    reason: text.charAt(0).toUpperCase() + text.slice(1),
  };
}

const KING_SQUARE = "does not count: on a king's square, only pieces that give check do";

function whyItCounts(say: Say, scene: Scene, status: Status): Phrase {
  const { survey, square } = scene;
  const { rule, front, pinners, checkers, discovery } = status;
  const bears = bearing(say, scene, status);
  const name = makeSquare(square);
  switch (rule) {
    case 'pin':
      if (pinners.has(square) && front.isEmpty()) return say`is pinned by ${square}, but can capture it`;
      return say`is pinned by ${pinners}, but may move along the pin, so it ${bears}`;
    case 'releasedPin': {
      const pinner = pinners.moreThanOne() ? 'they' : `the ${roleOn(scene, pinners)}`;
      return say`is pinned by ${pinners}, but counts because ${pinner} would give up the pin by joining in on ${name}`;
    }
    case 'check':
      if (checkers.has(square)) return say`${bears}, and taking the checking piece would answer the check`;
      if (!survey.check?.answers.has(square)) return say`can answer the check by capturing en passant on ${name}`;
      return say`${bears}, and the check does not stop it, as ${name} lies between its king and ${checkers}`;
    case 'discovery':
      return discovery ? say`${bears}, and would take it with discovered check from ${discovery.checker}` : bears;
    case 'skewer':
      return say`${bears}: it is a skewer, as the check cannot be met by a block or a capture`;
    case 'behindKing':
      return say`${bears}: with no enemy contesting ${name}, the king does not block its own pieces`;
    case 'kingSquare':
      return say`gives check`;
    case 'direct':
    case 'xray':
      return bears;
  }
}

function whyNot(say: Say, { survey, square, counting }: Scene, status: Status): Phrase {
  const { board } = survey.position;
  const { rule, piece, front, pinners, checkers, discovery } = status;
  const name = makeSquare(square);
  const kings = front.intersect(board.king);
  if (rule === 'kingSquare') return say`${KING_SQUARE}`;
  if (rule === 'check') {
    return checkers.moreThanOne()
      ? say`cannot move: its king is in double check from ${checkers}`
      : say`does not count: its king is in check from ${checkers}, and a move to ${name} would not stop that`;
  }
  if (rule === 'pin') {
    const joining = pinners.intersect(counting);
    const staying = pinners.diff(counting);
    if (joining.nonEmpty())
      return say`stays pinned by ${staying}, even if ${joining} ${verb(joining, 'joins', 'join')} in`;
    return say`is pinned by ${pinners}`;
  }
  if (rule === 'discovery' && discovery) {
    return say`has no time to recapture: ${discovery.discoverer} would take with discovered check from ${discovery.checker}`;
  }
  if (rule === 'skewer') {
    const king = kings.diff(board[piece.color]);
    return say`is blocked by ${king}: it is no skewer, as the check can be met by a block or a capture`;
  }
  if (rule === 'behindKing') {
    if (kings.isDisjoint(board[piece.color]))
      return say`is blocked by ${kings}: an enemy king gives way only in a skewer`;
    return say`is stuck behind ${kings.intersect(board[piece.color])}, which cannot lead the way while the enemy contests ${name}`;
  }
  const stuck = front.diff(counting).diff(kings);
  return say`is stuck behind ${stuck}, which ${verb(stuck, 'does', 'do')} not count here`;
}

function aboutKing(say: Say, scene: Scene, status: Status): Phrase {
  const { survey, square } = scene;
  const { rule, counts, piece, flags } = status;
  const name = makeSquare(square);
  const bears = bearing(say, scene, status);
  if (rule === 'skewer' && survey.check) {
    if (!counts) return say`is in check, and has no move that keeps it next to ${name}`;
    const posts = [...survey.check.escapes.intersect(kingAttacks(square))].map(makeSquare);
    return say`must step out of check, but still ${bears} from ${listed(posts, 'or')}`;
  }
  if (rule === 'discovery') return say`${bears}, and is the one defender that a discovered check does not stop`;
  if (flags.includes('LEGAL') || survey.position.board[piece.color].has(square)) return bears;
  return say`${bears}: a king counts even where it could not safely go`;
}

/** Such as "attacks the pawn on d5 from behind the queen on d2". */
function bearing(say: Say, { survey, square }: Scene, { piece, front }: Status): Phrase {
  const { board } = survey.position;
  const own = board[piece.color];
  // The piece on the square is named as words, since it is what the reason is about and not another piece in it.
  const target = board.has(square)
    ? `${own.has(square) ? 'defends' : 'attacks'} ${say`${square}`.text}`
    : `covers ${makeSquare(square)}`;
  if (front.isEmpty()) return say`${target}`;
  if (front.subsetOf(own)) return say`${target} from behind ${front}`;
  return say`${target} ${front.intersects(board.king) ? 'through' : 'by x-ray through'} ${front}`;
}

function roleOn({ survey }: Scene, pieces: SquareSet): string {
  return [...pieces].map((square) => survey.position.board.getRole(square)).join();
}

function verb(subjects: SquareSet, singular: string, plural: string): string {
  return subjects.moreThanOne() ? plural : singular;
}
