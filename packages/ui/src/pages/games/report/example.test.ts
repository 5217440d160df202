import { exampleAmong } from './example';

const missed = (move: string, motif: string, moves: number) => ({
  mistake: { fen: 'any', move, motifs: ['missed', motif], explanations: [], refutation: [], betterLine: Array(moves) },
});
const [fork, slowCapture, capture] = [missed('a3', 'fork', 1), missed('b3', 'hanging', 3), missed('c3', 'hanging', 1)];

test('the example is the plainest mistake that the sentence is about', () => {
  expect(exampleAmong([fork, slowCapture, capture], 'report.missedCapture')).toBe(capture);
  expect(exampleAmong([slowCapture, fork], 'report.missedMate')).toBe(fork);
});

test('the example on screen stays until the sentence is about something else', () => {
  expect(exampleAmong([capture, slowCapture], 'report.missedCapture', slowCapture)).toBe(slowCapture);
  expect(exampleAmong([fork, slowCapture], 'report.missedTactic', slowCapture)).toBe(fork);
});
