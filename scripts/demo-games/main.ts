// Makes data/demo-games.pgn. The demo gives the games their dates.
import { seededRandom } from '@chessdrills/drills';
import { UciEngine } from '@chessdrills/engine';
import { stockfishProcess } from '@chessdrills/engine/child-process';
import { defaultGame, extend, makeComment, makeOutcome, makePgn, type PgnNodeData } from 'chessops/pgn';
import { writeFileSync } from 'node:fs';
import { clubGame } from './club-game';

const PLAYER = 'Sim Fianchetto';
const OPPONENTS = ['Zugzwang', 'Outpost', 'Battery', 'Skewer', 'Gambit', 'Tempo', 'Decoy'];
const SECONDS = 300;
/** The player has White in every other one, from the first. */
const OPENINGS = [
  ['Italian Game', 'e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6'],
  ['Queen’s Gambit Declined', 'd4 d5 c4 e6 Nc3 Nf6 Bg5 Be7'],
  ['Sicilian Defense', 'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6'],
  ['Scotch Game', 'e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6'],
  ['French Defense', 'e4 e6 d4 d5 e5 c5 c3 Nc6'],
  ['London System', 'd4 d5 Bf4 Nf6 e3 c5 c3 Nc6'],
  ['Two Knights Defense', 'e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Na5'],
  ['Ruy Lopez', 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6'],
] as const;
const GAMES = 2 * OPENINGS.length;

const [engine, random] = [new UciEngine(stockfishProcess('dist/cli/stockfish.cjs')), seededRandom(1)];

/** Each side spends a share of what it has left, so a long game ends short of time. */
function withClocks(moves: string[]): PgnNodeData[] {
  const left = [SECONDS, SECONDS];
  return moves.map((san, ply) => {
    const clock = Math.ceil((left[ply % 2] ?? 0) * (1 - (ply < 8 ? 0.02 : 0.35) * random()));
    left[ply % 2] = clock;
    return { san, comments: [makeComment({ clock })] };
  });
}

const games: string[] = [];
for (const [round, [name, line]] of [...OPENINGS, ...OPENINGS].entries()) {
  const isWhite = round % 2 === 0;
  const opponent = `Sim ${OPPONENTS[round % OPPONENTS.length]}`;
  // The player grows more careful.
  const [own, other] = [0.6 - (0.35 * round) / GAMES, 0.25];
  const slips = isWhite ? { white: own, black: other } : { white: other, black: own };
  const { moves, winner } = await clubGame(engine, line.split(' '), slips, random);
  const tags = {
    Event: 'Simulated club evening',
    Date: '????.??.??',
    Round: `${round + 1}`,
    White: isWhite ? PLAYER : opponent,
    Black: isWhite ? opponent : PLAYER,
    Result: makeOutcome({ winner }),
    TimeControl: `${SECONDS}+0`,
    Opening: name,
  };
  const game = defaultGame<PgnNodeData>(() => new Map(Object.entries(tags)));
  extend(game.moves, withClocks(moves));
  games.push(makePgn(game));
}
writeFileSync('data/demo-games.pgn', games.join('\n'));
engine.close();
