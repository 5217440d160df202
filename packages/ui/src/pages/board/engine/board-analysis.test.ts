import { TestBed } from '@angular/core/testing';
import { allMoves, legalMove, positionFromFen } from '@chessdrills/chess';
import { EngineFailure, type Analysis, type Search } from '@chessdrills/engine';
import { expect, test } from '@jest/globals';
import { provideStore, Store, type Action } from '@ngrx/store';
import { ENGINE } from '../../../engine/browser-engine';
import { BoardActions } from '../board.actions';
import { board } from '../board.reducer';
import { BoardAnalysis } from './board-analysis';
import { EngineSwitch } from './engine-switch';

const BACK = BoardActions.stepped({ step: 'previous' });
const ON = BoardActions.stepped({ step: 'next' });

/** Its score is the move number and 0.5 for Black, in pawns, which tells the positions apart. */
function analysisOf({ fen, among }: Search): Analysis {
  const position = positionFromFen(fen);
  const moves = among?.slice(-1) ?? [...allMoves(position)].slice(0, 1).map((move) => legalMove(position, move).san);
  const cp = 100 * position.fullmoves + (position.turn === 'black' ? 50 : 0);
  return { engine: 'Test', lines: [{ score: { cp }, moves }] };
}

function setUp(...moves: string[]) {
  const waiting: { signal?: AbortSignal; answer(): void; fail(): void }[] = [];
  const search = (asked: Search, signal?: AbortSignal) =>
    new Promise<Analysis>((resolve, reject) => {
      signal?.throwIfAborted();
      waiting.push({ signal, answer: () => resolve(analysisOf(asked)), fail: () => reject(new EngineFailure()) });
    });
  localStorage.clear();
  TestBed.configureTestingModule({
    providers: [provideStore({ board: board.reducer }), BoardAnalysis, { provide: ENGINE, useValue: { search } }],
  });
  const analysis = TestBed.inject(BoardAnalysis);
  const settle = async () => {
    TestBed.tick();
    await new Promise((resolve) => setTimeout(resolve));
  };
  const dispatch = (action: Action) => TestBed.inject(Store).dispatch(action);
  async function answerAll() {
    for (await settle(); waiting.length > 0; await settle()) waiting.shift()?.answer();
  }
  dispatch(BoardActions.linePlayed({ moves }));
  TestBed.inject(EngineSwitch).toggle();
  return { analysis, waiting, settle, dispatch, answerAll, score: () => analysis.findings().best?.evaluation.score };
}

test('stepping cancels the search before, whose late answer is kept for its own position alone', async () => {
  const { waiting, settle, dispatch, score } = setUp('e4', 'e5', 'Nf3');
  for (const step of [BACK, BACK]) {
    await settle();
    dispatch(step);
  }
  await settle();
  expect(waiting.map(({ signal }) => signal?.aborted)).toEqual([true, true, false]);

  waiting.shift()?.answer();
  await settle();
  expect([score(), waiting.length]).toEqual([undefined, 2]);
  dispatch(ON);
  dispatch(ON);
  expect(score()).toEqual({ cp: 250 });
});

test('a position that has been seen is shown at once, with no search', async () => {
  const { analysis, waiting, settle, dispatch, answerAll, score } = setUp('e4', 'e5');
  await answerAll();
  dispatch(BACK);
  expect(score()).toBeUndefined();
  await answerAll();
  dispatch(ON);
  expect(analysis.findings()).toMatchObject({ judgement: { move: 'e5' }, threat: null });
  await settle();
  expect([score(), waiting]).toEqual([{ cp: 200 }, []]);
});

test('a failure belongs to its position, and the next is searched', async () => {
  const { analysis, waiting, settle, dispatch, answerAll, score } = setUp('e4');
  await settle();
  waiting.shift()?.fail();
  await answerAll();
  expect([analysis.failure()?.reason, score()]).toEqual(['ENGINE_UNAVAILABLE', undefined]);
  dispatch(BACK);
  await answerAll();
  expect([analysis.failure(), score()]).toEqual([null, { cp: 100 }]);
});

test('a resigned position is evaluated, and after mate only the last move is judged', async () => {
  const { analysis, dispatch, answerAll, score } = setUp('f3', 'e5', 'g4');
  dispatch(BoardActions.ended({ loser: 'white' }));
  await answerAll();
  expect(score()).toEqual({ cp: 250 });
  dispatch(BoardActions.linePlayed({ moves: ['Qh4#'] }));
  await answerAll();
  expect(analysis.findings()).toMatchObject({ best: null, judgement: { move: 'Qh4#' }, threat: null });
});
