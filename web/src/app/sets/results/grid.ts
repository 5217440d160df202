import type { SetResults } from '@chessdrills/contracts/http';
import { scoreOf } from '@chessdrills/ui/sets/score';

type Player = SetResults['players'][number];
export type Order = 'name' | 'score';

export interface Cell {
  state: 'right' | 'wrong' | 'waiting';
  /** The state in words, with whether it was late. */
  words: string;
  answer?: Player['answers'][number];
}

export interface Row {
  username: string;
  right: number;
  cells: Cell[];
}

function cellOf(answer: Cell['answer']): Cell {
  if (!answer) return { state: 'waiting', words: 'Not answered yet' };
  return answer.error === 0
    ? { state: 'right', words: answer.late ? 'Right, but late' : 'Right', answer }
    : { state: 'wrong', words: answer.late ? 'Wrong, and late' : 'Wrong', answer };
}

/** Players come by name, and keep that order among equal scores. */
export function rowsOf({ players, questions }: SetResults, order: Order): Row[] {
  const rows = players.map(({ username, answers }) => ({
    username,
    right: scoreOf(answers),
    cells: questions.map((_, i) => cellOf(answers[i])),
  }));
  return order === 'score' ? rows.sort((a, b) => b.right - a.right) : rows;
}
