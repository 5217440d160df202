import type { SetAnswer } from './attempt';
import type { SetQuestion } from './question';
import { showingOf, type Shown } from './shown';

const COMMONEST = 3;

/** One question's answers. Each different one is worded once, however many gave it. */
class Column {
  answered = 0;
  right = 0;
  private readonly worded = new Map<string, Shown>();
  private readonly wrong = new Map<string, { answer: Shown; count: number }>();

  constructor(private readonly question: SetQuestion) {}

  /** Counts the answer, and returns its text. */
  add({ given, error }: SetAnswer): string {
    const key = JSON.stringify(given);
    const shown = this.worded.get(key) ?? showingOf(this.question).given(this.question, given);
    this.worded.set(key, shown);
    this.answered++;
    const look = `${shown.text} ${shown.squares.join()}`;
    if (error === 0) this.right++;
    else this.wrong.set(look, { answer: shown, count: (this.wrong.get(look)?.count ?? 0) + 1 });
    return shown.text;
  }

  commonestWrong() {
    const all = [...this.wrong.values()].sort(
      (a, b) => b.count - a.count || a.answer.text.localeCompare(b.answer.text, 'en'),
    );
    return all.slice(0, COMMONEST);
  }
}

/** The grid of a set. Each player's answers are those that count, and so are in the order of the questions. */
export function resultsOf(
  questions: SetQuestion[],
  players: { playerId: string; answers: SetAnswer[] }[],
  due = Infinity,
) {
  const columns = questions.map((question) => new Column(question));
  const rows = players.map(({ playerId, answers }) => ({
    playerId,
    answers: answers.map((answer, index) => {
      const { error, millis, time } = answer;
      return { error, millis, given: columns[index]?.add(answer) ?? '', time: new Date(time), late: time > due };
    }),
  }));
  return {
    players: rows,
    questions: columns.map((column) => ({
      answered: column.answered,
      right: column.right,
      wrong: column.commonestWrong(),
    })),
  };
}
