import { DRILL_NAMES, DRILLS, explainExchange, NO_PROGRESS, pastAnswer, withRecap } from '@chessdrills/drills';
import { JUDGING } from '../src/judging/sentences';
import { REASONS } from '../src/drills/count/sentences';
import { EXCHANGES } from '../src/drills/hanging/sentences';
import { FEEDBACK } from '../src/drills/mistake/explain';
import { SET_SENTENCES } from '../src/sets/sentences';
import { TEACHING } from '../src/drills/opening/teaching/sentences';
import { inEnglish } from '../src/explanations/english';
import { ADVICE, ideaAdvice, motifAdvice, pieceAdvice, squareAdvice } from '../src/progress/advice';
import { WEAK_SPOT_SENTENCES } from '../src/progress/weak-spot-advice';
import { WRONG_REPLIES } from '../src/tactics/wrong-reply';
import { TODAY_SENTENCES } from '../src/today/weak-spots';

const codesIn = (explanations) => new Set(explanations.map(({ code }) => code));
const codesOf = (...tables) => new Set(tables.flatMap(Object.keys));

test('no two sentences share a code, and the codes of a drill begin with its name', () => {
  const codes = [
    REASONS,
    JUDGING,
    EXCHANGES,
    TEACHING,
    WRONG_REPLIES,
    FEEDBACK,
    ADVICE,
    WEAK_SPOT_SENTENCES,
    TODAY_SENTENCES,
    SET_SENTENCES,
    ...DRILL_NAMES.map((name) => DRILLS[name].sentences),
  ].flatMap(Object.keys);
  expect([...new Set(codes)]).toEqual(codes);
  for (const name of DRILL_NAMES) {
    expect(Object.keys(DRILLS[name].sentences).filter((code) => !code.startsWith(`${name}.`))).toEqual([]);
  }
});

describe('an exchange', () => {
  // prettier-ignore
  const EXAMPLES = [
    ['exchange.unattacked', '6K1/8/8/8/r7/8/8/3k4 w', 'a4', 'The rook on a4 does not hang. Nothing attacks it.'],
    ['exchange.kingCannotTake', '8/8/8/1kB5/3K4/8/8/8 w', 'c5', 'The bishop on c5 does not hang. It is defended, so the king on b5 cannot take it.'],
    ['exchange.attackerPinned', '6BK/5q2/8/3k4/5P2/8/8/8 w', 'f4', 'The pawn on f4 does not hang. The queen on f7 is pinned, so it cannot take.'],
    ['exchange.free', '8/8/8/8/8/1k3pK1/8/8 w', 'f3', 'The pawn on f3 hangs. After Kxf3, nothing can take back.'],
    ['exchange.freeWithPromotion', '5r2/3K2P1/8/8/8/8/8/2k5 b', 'f8', 'The rook on f8 hangs. After gxf8=Q, a pawn has promoted and nothing can take back.'],
    ['exchange.won', '8/k7/b7/1P1K4/8/8/8/8 w', 'a6', 'The bishop on a6 hangs. After bxa6 Kxa6, White has won a bishop for a pawn.'],
    ['exchange.won', '3k4/8/8/8/8/8/3p1K2/4B3 b', 'e1', 'The bishop on e1 hangs. After dxe1=Q+ Kxe1, Black has won a bishop for a pawn.'],
    ['exchange.lost', '8/3k4/4p3/8/8/7B/8/5K2 w', 'e6', 'The pawn on e6 does not hang. After Bxe6+ Kxe6, White has lost a bishop for a pawn.'],
    ['exchange.lostWithPromotion', '8/k7/B2K4/8/8/8/2P3p1/5q2 b', 'f1', 'The queen on f1 does not hang. After Bxf1 gxf1=Q, White has lost a bishop for a queen, and a pawn promotes.'],
    ['exchange.even', '8/8/8/7k/6b1/8/K4N2/8 b', 'g4', 'The bishop on g4 does not hang. Nxg4 Kxg4 is an even trade: a bishop for a knight.'],
    ['exchange.even', '4k3/6b1/8/8/8/7K/1p6/q5RR w', 'a1', 'The queen on a1 does not hang. Rxa1 bxa1=Q Rxa1 Bxa1 is an even trade: a queen and a pawn for two rooks.'],
  ];

  test.each(EXAMPLES)('%s', (code, fen, square, reason) => {
    expect(explainExchange(fen, square)).toMatchObject({ reason, explanations: [{}, { code }] });
  });

  test('has an example of every code', () => {
    const all = EXAMPLES.flatMap(([, fen, square]) => explainExchange(fen, square).explanations);
    expect(codesIn(all)).toEqual(codesOf(EXCHANGES));
  });
});

describe('a recap', () => {
  const squares = ['e4', 'd5', 'c6'].map((square) => ({ square, white: 2, black: 1, ideas: [] }));
  const [right, wrong] = [
    { white: 2, black: 1 },
    { white: 1, black: 3 },
  ];
  const counted = (e4, d5, c6) => ({ drill: 'count', squares, given: { e4, d5, c6 } });
  const guessed = (result, given) => ({ drill: 'result', distance: 5, result, given });
  const played = (given) => ({ drill: 'opening', prepared: ['e4', 'd4'], given });
  const corrected = (given) => ({ drill: 'mistake', move: 'Qh4', holds: ['Nc6', 'Nf6'], playable: ['d5'], given });
  const replied = (drill, replies, reply) => ({
    drill,
    move: 'Bf4',
    lastMove: 'Re8',
    punishments: replies.map((san) => [san]),
    given: reply === 'safe' ? { safe: true } : { safe: false, reply },
  });
  const EXAMPLES = [
    ['You counted e4, d5 and c6 rightly.', counted(right, right, right)],
    ['d5 is 2–1, not 1–3.', counted(right, wrong, right)],
    ['e4 is 2–1, not 1–3; c6 is 2–1, not 0–0.', counted(wrong, right)],
    ['e4 is 2–1, not 0–0; d5 is 2–1, not 1–3; c6 is 2–1, not 0–0.', counted(undefined, wrong)],
    ['You were asked e4, d5 and c6.', { ...counted(), timedOut: true }],
    ['You counted 2 of 3 squares rightly.', { ...counted(right, wrong, right), drill: 'board' }],
    ['Nothing hangs. You wrongly ticked e4.', { drill: 'hanging', hanging: [], given: ['e4'] }],
    ['Either answer was right on a7.', { drill: 'hanging', hanging: ['a7'], doubtful: ['a7'], given: [] }],
    ['You found e4. You missed d5 and c6.', { drill: 'hanging', hanging: ['e4', 'd5', 'c6'], given: ['e4'] }],
    ['It was a win for White, as you guessed.', guessed('white', 'white')],
    ['It was a draw, as you guessed.', guessed('draw', 'draw')],
    ['It was a win for Black, as you guessed.', guessed('black', 'black')],
    ['It was a win for White. You guessed a draw.', guessed('white', 'draw')],
    ['It was a draw. You guessed a win for Black.', guessed('draw', 'black')],
    ['It was a win for Black. You guessed a win for White.', guessed('black', 'white')],
    ['It was a draw.', guessed('draw', null)],
    ['You played d4, as prepared.', played('d4')],
    ['You were shown e4 for the first time, and played it.', { ...played('e4'), isShown: true }],
    ['You played c4 instead of e4 or d4.', played('c4')],
    ['You asked to be shown e4 or d4.', played('')],
    ['You found Nc6, the best move. In the game you played Qh4.', corrected('Nc6')],
    ['You found Nf6, which holds. In the game you played Qh4.', corrected('Nf6')],
    ['You found d5, though Nc6 is stronger. In the game you played Qh4.', corrected('d5')],
    ['You played Qh4 again, as in the game. The best move is Nc6.', corrected('Qh4')],
    ['You played Qg5, which fails as the game’s Qh4 did. The best move is Nc6.', corrected('Qg5')],
    ['You asked to be shown Nc6. In the game you played Qh4.', corrected('')],
    ['You found Nf6. The mistake in the game was Qh4.', { ...corrected('Nf6'), focus: 'set' }],
    ['You played Qg5, which fails. The best move is Nc6.', { ...corrected('Qg5'), focus: 'set' }],
    ['You asked to be shown Nc6. The mistake in the game was Qh4.', { ...corrected(''), focus: 'set' }],
    ['Bf4 is safe, as you said.', replied('safe', [], 'safe')],
    ['Bf4 is safe. You played g5 against it.', replied('safe', [], 'g5')],
    ['Bf4 is safe. You asked to be shown.', replied('safe', [])],
    ['Bf4 fails to Qxf4, as you found.', replied('safe', ['Rxf4', 'Qxf4'], 'Qxf4')],
    ['Bf4 fails to Rxf4 or Qxf4. You called it safe.', replied('safe', ['Rxf4', 'Qxf4'], 'safe')],
    ['Bf4 fails to Rxf4. You played g5.', replied('safe', ['Rxf4'], 'g5')],
    ['Bf4 fails to Rxf4. You asked to be shown.', replied('safe', ['Rxf4'])],
    ['There is no threat after Re8, as you said.', replied('threat', [], 'safe')],
    ['There is no threat after Re8. You feared g5.', replied('threat', [], 'g5')],
    ['There is no threat after Re8. You asked to be shown.', replied('threat', [])],
    ['After Re8 the threat is Re1#, as you found.', replied('threat', ['Re1#'], 'Re1#')],
    ['After Re8 the threat is Re1#. You saw none.', replied('threat', ['Re1#'], 'safe')],
    ['After Re8 the threat is Re1#. You feared g5.', replied('threat', ['Re1#'], 'g5')],
    ['After Re8 the threat is Re1#. You asked to be shown.', replied('threat', ['Re1#'])],
  ];
  const kept = (attempt) => pastAnswer(NO_PROGRESS, { fen: '', time: 0, millis: 1, error: 0, ...attempt });

  test.each(EXAMPLES)('%s', (recap, attempt) => {
    const stored = JSON.stringify(kept(attempt));
    expect(stored).not.toContain(' ');
    expect(withRecap(JSON.parse(stored)).recap).toBe(recap);
  });

  test('has an example of every code', () => {
    const all = EXAMPLES.flatMap(([, attempt]) => kept(attempt).explanations);
    expect(codesIn(all)).toEqual(codesOf(...EXAMPLES.map(([, { drill }]) => DRILLS[drill].sentences)));
  });
});

describe('advice', () => {
  const tally = (name, missed, squares = 40) => ({ name, squares, missed });
  const worst = (name, other) => [tally(name, 30), tally(other, 2)];
  const THERE = 'you miss 75% of the squares there, and 5% of the rest.';
  // prettier-ignore
  const EXAMPLES = [
    ['Train pins: you missed 30 of your last 40 squares with pins.', ideaAdvice([tally('pin', 30)], 'pin')],
    ['Train x-rays: you missed 30 of your last 40 squares with x-rays, and 5% of the others.', ideaAdvice(worst('xray', 'direct'), 'xray')],
    ['It is too early to name a weak spot. Play a sitting of count the square.', ideaAdvice([])],
    ['No idea stands out as a weak spot: you count 95% of squares rightly. Work on your speed.', ideaAdvice([tally('pin', 2)])],
    ['No idea stands out as a weak spot: you count 100% of squares rightly. Try a higher level.', ideaAdvice([tally('direct', 0)])],
    ['No idea stands out as a weak spot: you count 80% of squares rightly. Take your time, and get them right first.', ideaAdvice([tally('direct', 8)])],
    ['It is too early to tell.', pieceAdvice([tally('rook', 0, 5)])],
    ['Look twice for knights: you miss 75% of the counts that involve one, and 5% of the rest.', pieceAdvice(worst('knight', 'rook'))],
    ['No piece gives you clearly more trouble than the others.', pieceAdvice([tally('rook', 2)])],
    ['Look out for forks: you miss 75% of them, and 5% of the rest.', motifAdvice(worst('fork', 'hanging'))],
    ['No motif gives you clearly more trouble than the others.', motifAdvice([tally('pin', 2)])],
    [`Take care in the centre: ${THERE}`, squareAdvice([tally('e5', 15, 20), tally('d4', 15, 20), tally('a1', 2)])],
    [`Take care on White’s queenside: ${THERE}`, squareAdvice(worst('a1', 'a8'))],
    [`Take care on Black’s kingside: ${THERE}`, squareAdvice(worst('h8', 'a8'))],
    ['No part of the board gives you clearly more trouble than the rest.', squareAdvice([tally('a1', 2)])],
  ];

  test.each(EXAMPLES)('%s', (advice, explanations) => {
    expect(inEnglish(ADVICE, explanations)).toBe(advice);
  });

  test('has an example of every code', () => {
    expect(codesIn(EXAMPLES.flatMap(([, explanations]) => explanations))).toEqual(codesOf(ADVICE));
  });
});
