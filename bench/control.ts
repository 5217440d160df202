import { controlMap, positionFromFen } from '@chessdrills/chess';
import { readGames } from '@chessdrills/chess/pgn';
import { Chess, SQUARES } from 'chess.js';
import { makeFen } from 'chessops/fen';
import { parseSan } from 'chessops/san';
import { createReadStream, readFileSync } from 'node:fs';
import { percentile, whole, type Benchmark, type Result } from './measure';

const GAME_STEP = 10;
const TARGET_RATIO = 8;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 15;
const ROUND_MILLIS = 60;

export const control: Benchmark = async () => [
  compare('Full control map, positions from games', await gamePositions()),
  compare('Full control map, positions rich in pins and checks', vectorPositions()),
];

/** One position from every tenth bundled game, spread over all stages of play. */
async function gamePositions(): Promise<string[]> {
  const fens: string[] = [];
  for await (const record of readGames(createReadStream('data/games.zip'))) {
    if (record.kind !== 'game' || record.record % GAME_STEP !== 0) continue;
    const { startFen, moves } = record.game;
    // Replaying with chess.js would be unfair to it: once it has made moves, V8 runs its attackers() at half speed.
    const position = positionFromFen(startFen);
    const share = (fens.length % 20) / 20;
    for (const san of moves.slice(0, Math.ceil(moves.length * share) + 1)) {
      const move = parseSan(position, san);
      if (move) position.play(move);
    }
    fens.push(makeFen(position.toSetup()));
  }
  return fens;
}

/** The slow case for us, though not for the peer. */
function vectorPositions(): string[] {
  const lines = readFileSync('packages/chess/test/control-vectors.jsonl', 'utf8').trim().split('\n');
  return lines.map((line) => (JSON.parse(line) as { fen: string }).fen);
}

function compare(name: string, fens: string[]): Result {
  const positions = fens.map(positionFromFen);
  const peerPositions = fens.map((fen) => new Chess(fen));

  // The two take turns, so that a busy moment on the machine slows both.
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => ({
    ours: perSecond(positions, (position) => controlMap(position).reduce((sum, pieces) => sum + pieces.size(), 0)),
    peer: perSecond(peerPositions, countAttackers),
  })).slice(WARM_UP_ROUNDS);

  const ours = percentile(
    rounds.map((round) => round.ours),
    0.5,
  );
  const peer = percentile(
    rounds.map((round) => round.peer),
    0.5,
  );
  const ratio = ours / peer;
  return {
    name,
    figures: `${whole(ours)} positions/s; chess.js attackers() ${whole(peer)} positions/s; ${ratio.toFixed(1)}×`,
    target: `${TARGET_RATIO}× chess.js or more`,
    met: ratio >= TARGET_RATIO,
  };
}

function countAttackers(position: Chess): number {
  let sum = 0;
  for (const square of SQUARES) sum += position.attackers(square, 'w').length + position.attackers(square, 'b').length;
  return sum;
}

function perSecond<T>(positions: T[], countPieces: (position: T) => number): number {
  const start = performance.now();
  let done = 0;
  let pieces = 0;
  while (performance.now() - start < ROUND_MILLIS) {
    for (const position of positions) pieces += countPieces(position);
    done += positions.length;
  }
  // Using the result keeps the compiler from dropping the work.
  if (pieces === 0) throw new Error('No piece was counted');
  return (done * 1000) / (performance.now() - start);
}
