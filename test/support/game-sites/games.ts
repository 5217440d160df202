/** Invented games. In each, the player of `side` makes one plain blunder, at `ply`, and loses. */
export const BLUNDERS = {
  /** 4.Qxf7+ gives the queen for a pawn. */
  queenForPawn: { side: 'white', ply: 7, moves: 'e4 e5 Qh5 Nc6 Nc3 d6 Qxf7+ Kxf7 Nf3 Nf6' },
  /** 5.Ng5 puts the knight where the queen takes it. */
  hangingKnight: { side: 'white', ply: 9, moves: 'e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 d6 Ng5 Qxg5 O-O Qg6' },
  /** 3...Nf6 allows mate on f7. */
  allowsMate: { side: 'black', ply: 6, moves: 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#' },
  /** 4...Qh4 puts the queen where the knight takes it. */
  hangingQueen: { side: 'black', ply: 8, moves: 'e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Qh4 Nxh4 Nf6' },
} as const;

export interface FakeGame {
  /** Counts from 1, across both sites. */
  number: number;
  /** Its id on lichess. */
  id: string;
  player: string;
  side: 'white' | 'black';
  /** In SAN, separated by spaces. */
  moves: string;
  result: string;
  startedAt: number;
  endedAt: number;
  /** As lichess names it, such as `Crazyhouse` or `From Position`. */
  variant?: string;
  fen?: string;
  isCorrespondence?: boolean;
  /** On chess.com. */
  hasNoPgn?: boolean;
}

const FIRST_START = Date.now() - 5 * 86_400_000;
let made = 0;

/** Each starts a minute after the one before, from five days ago. With no moves given, it is the next of BLUNDERS. */
export function fakeGame(player: string, given: Partial<FakeGame> = {}, place = 0): FakeGame {
  const number = ++made;
  const all = Object.values(BLUNDERS);
  const { side, moves, startedAt = FIRST_START + number * 60_000 } = { ...all[place % all.length]!, ...given };
  const [id, result] = [`Game${number.toString(36).padStart(4, '0')}`, side === 'white' ? '0-1' : '1-0'];
  return { number, id, player, side, moves, result, startedAt, endedAt: startedAt + 50_000, ...given };
}

export function pgnOf(game: FakeGame, own: Record<string, string | undefined> = {}): string {
  const [date, time] = new Date(game.startedAt).toISOString().replaceAll('-', '.').slice(0, 19).split('T');
  const [White, Black] = game.side === 'white' ? [game.player, 'Rival'] : ['Rival', game.player];
  const tags = {
    ...{ Event: 'Rated game', Site: '?', Date: date, White, Black, Result: game.result, UTCDate: date, UTCTime: time },
    ...{ WhiteElo: '1400', BlackElo: '1410', TimeControl: '300+0', FEN: game.fen, SetUp: game.fen && '1', ...own },
  };
  const header = Object.entries(tags).flatMap(([name, value]) => (value ? [`[${name} "${value}"]\n`] : []));
  const moves = (game.moves.match(/\S+/g) ?? []).map((move, ply) => {
    const clock = game.isCorrespondence ? '' : ` { [%clk 0:04:${String(59 - (ply % 60)).padStart(2, '0')}] }`;
    return `${Math.floor(ply / 2) + 1}${ply % 2 ? '...' : '.'} ${move}${clock} `;
  });
  return `${header.join('')}\n${moves.join('')}${game.result}\n`;
}
