import { opposite, SquareSet, type Color, type Position, type Role, type Square } from 'chessops';

// A king only takes when nothing can take back, so its worth never enters a sum.
export const WORTH: Record<Role, number> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };

/** A run of captures on one square, part of the way through. */
interface Exchange {
  square: Square;
  /** What now stands on the square. */
  victim: Role;
  taker: Color;
  /** The pieces that have already captured are missing from this. */
  occupied: SquareSet;
  /** What has been learnt of the gain from each stage, which many orders of capture lead to. */
  bounds: Map<string, { least: number; most: number }>;
}

/** The pieces that lose the exchange on their square if their opponent is given the move. Undefined in check. */
export function hangingPieces(position: Position): SquareSet | undefined {
  if (position.isCheck()) return undefined;
  const { occupied } = position.board;
  let hanging = SquareSet.empty();
  for (const [square, { color, role }] of position.board) {
    if (role === 'king') continue;
    if (gains(position, { square, victim: role, taker: opposite(color), occupied, bounds: new Map() }, 1))
      hanging = hanging.with(square);
  }
  return hanging;
}

/** The best captures on a piece's square, once its opponent has begun, and what the opponent comes out with. */
export function bestExchange(position: Position, square: Square): { gain: number; capturers: Square[] } {
  const piece = position.board.get(square);
  if (!piece || piece.role === 'king') return { gain: 0, capturers: [] };
  const { occupied } = position.board;
  const start: Exchange = { square, victim: piece.role, taker: opposite(piece.color), occupied, bounds: new Map() };
  const first = bestCapture(position, start);
  const capturers: Square[] = [];
  // An even trade is played out too, as it is what a player would expect to see.
  for (let next = first; next && (next === first || next.gain >= 0); next = bestCapture(position, next.reply)) {
    capturers.push(next.from);
  }
  return { gain: first?.gain ?? 0, capturers };
}

/** Of two captures that gain the same, the one by the cheaper piece. */
function bestCapture(position: Position, exchange: Exchange) {
  const valued = [...captures(position, exchange)].map((capture) => {
    let lost = 0;
    while (gains(position, capture.reply, lost + 1)) lost++;
    return { ...capture, gain: capture.wins - lost };
  });
  return valued.sort((a, b) => b.gain - a.gain || WORTH[a.reply.victim] - WORTH[b.reply.victim])[0];
}

/** Whether the taker can come out `margin` or more ahead. Every capture is tried: the cheapest may free a pinned piece. */
function gains(position: Position, exchange: Exchange, margin: number): boolean {
  const { victim, occupied, bounds } = exchange;
  const stage = `${victim} ${occupied.lo} ${occupied.hi}`;
  const known = bounds.get(stage) ?? { least: 0, most: Infinity };
  if (margin <= known.least || margin > known.most) return margin <= known.least;
  bounds.set(stage, known);
  for (const { wins, reply } of captures(position, exchange)) {
    if (wins < margin || gains(position, reply, wins - margin + 1)) continue;
    known.least = margin;
    return true;
  }
  known.most = margin - 1;
  return false;
}

function* captures(position: Position, exchange: Exchange): Generator<{ from: Square; wins: number; reply: Exchange }> {
  const { square, victim, taker, occupied } = exchange;
  for (const from of attackers(position, square, taker, occupied)) {
    const role = position.board.getRole(from);
    if (!role || !isLegalCapture(position, exchange, from)) continue;
    const promotes = role === 'pawn' && SquareSet.backranks().has(square);
    yield {
      from,
      wins: WORTH[victim] + (promotes ? WORTH.queen - WORTH.pawn : 0),
      reply: {
        ...exchange,
        victim: promotes ? 'queen' : role,
        taker: opposite(taker),
        occupied: occupied.without(from),
      },
    };
  }
}

function isLegalCapture(position: Position, { square, taker, occupied }: Exchange, from: Square): boolean {
  const king = position.board.king.has(from) ? square : position.board.kingOf(taker);
  if (king === undefined) return true;
  return attackers(position, king, opposite(taker), occupied.without(from)).without(square).isEmpty();
}

function attackers(position: Position, square: Square, color: Color, occupied: SquareSet): SquareSet {
  return position.kingAttackers(square, color, occupied).intersect(occupied);
}
