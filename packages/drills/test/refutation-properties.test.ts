import { afterPassing, allMoves, legalMove, playLine, positionFromFen } from '@chessdrills/chess';
import { explainRefutation, explainSound, explainThreat, seededRandom, shuffled } from '@chessdrills/drills';
import { parseSquare } from 'chessops';
import { makeFen } from 'chessops/fen';
import { shippedPositions } from './shipped-positions';

const random = seededRandom(16);
const sample = (drill) => shuffled(shippedPositions(drill), random).slice(0, 100);
const findings = [...sample('safe'), ...sample('threat')].map(({ fen, payload }) => ({ fen, ...payload }));

/** Mostly captures and checks, which reach odd corners that an engine's line does not. */
function wildLine(fen, length) {
  const [position, line] = [positionFromFen(fen), []];
  while (line.length < length && position.hasDests()) {
    const [move] = shuffled(allMoves(position), random, ({ to }) => (position.board.has(to) ? 40 : 1));
    line.push(legalMove(position, move).san);
    position.play(move);
  }
  return line;
}

const wild = findings.map(({ fen }) => {
  const [move, ...line] = wildLine(fen, 9);
  return { fen, move, punishments: [line], traps: [] };
});

function explained({ punishments: [line], ...finding }) {
  if (!line) return explainSound(finding);
  return finding.move ? explainRefutation({ ...finding, line }) : explainThreat({ ...finding, line });
}

/** Where a sentence's pieces may stand: around the move that it names, or else where the line begins. */
function positionsFor({ code, slots }, start, plies, isTrap) {
  const move = slots.find(({ name }) => name === 'move')?.move;
  const around = plies.filter(({ san }) => san === move).flatMap(({ before, after }) => [before, after]);
  if (around.length > 0) return around;
  return isTrap && !code.startsWith('sound.') ? [plies.find(({ before }) => before === start).after] : [start];
}

test('lines are legal, arrows start on pieces, and every piece stands where a sentence says', () => {
  const faults = [...findings, ...wild].flatMap((finding) => {
    const { line, arrows, explanations, reason } = explained(finding);
    const moved = playLine(positionFromFen(finding.fen), finding.move ? [finding.move] : []);
    const start = moved[0]?.after ?? afterPassing(positionFromFen(finding.fen));
    const plies = playLine(start, line);
    const strayArrows = arrows.filter(
      ({ from, ply }) => !(ply ? plies[ply - 1].after : start).board.has(parseSquare(from)),
    );
    const strayPieces = explanations.flatMap((explanation) => {
      const positions = positionsFor(explanation, start, [...moved, ...plies], finding.traps.length > 0);
      const named = explanation.slots.filter(
        ({ name, square, role }) => square && role && !/won|lost|taken/.test(name),
      );
      return named.filter(({ square, color, role }) =>
        positions.every(({ board }) => !board.pieces(color, role).has(parseSquare(square))),
      );
    });
    const isBroken = /undefined|\s[.,]| {2}/.test(reason);
    return isBroken || strayArrows.length + strayPieces.length > 0 ? { finding, reason, strayArrows, strayPieces } : [];
  });
  expect(faults).toEqual([]);
}, 60_000);

test('the motifs are the same with the colours reversed', () => {
  const flipMove = (san) => san?.replace(/[1-8]/g, (rank) => String(9 - Number(rank)));
  const swapCase = (text) => text.replace(/[a-z]/gi, (each) => (each < 'a' ? each.toLowerCase() : each.toUpperCase()));
  function flipFen(fen) {
    const [board, turn, castling, passing] = makeFen(positionFromFen(fen).toSetup()).split(' ');
    return [
      swapCase(board.split('/').reverse().join('/')),
      turn === 'w' ? 'b' : 'w',
      swapCase(castling),
      flipMove(passing),
    ].join(' ');
  }
  const punished = findings.filter(({ punishments }) => punishments.length > 0);
  const flipped = punished.map(({ fen, move, punishments: [line] }) => ({
    fen: flipFen(fen),
    move: flipMove(move),
    punishments: [line.map(flipMove)],
  }));
  const motifsOf = (list) => list.map((finding) => explained(finding).motifs);
  expect(punished.length).toBeGreaterThan(50);
  expect(motifsOf(flipped)).toEqual(motifsOf(punished));
}, 60_000);
