import { computed, Injectable, signal } from '@angular/core';
import { SAMPLES, type Sample } from '@chessdrills/content/samples';
import { countError, explainSquare, isRetired, retiredAmong } from '@chessdrills/drills';
import { blankEntry, enter, isComplete, toAnswer, type EntryInput } from '@chessdrills/ui/count/entry';
import { entryMarks, firstMiss, solutionMarks, type MarkedSquare } from '@chessdrills/ui/count/marks';

/** A visitor's try at the drill, marked in the browser. It is still there when they come back from another page. */
@Injectable({ providedIn: 'root' })
export class Trial {
  /** Those that are not retired. With none left, there is nothing to try. */
  readonly samples = signal<Sample[]>(SAMPLES);
  readonly sample = signal<Sample>(SAMPLES[0]);
  readonly entry = signal(blankEntry(SAMPLES[0].squares.length));
  readonly verdict = signal<{ error: number; solution: MarkedSquare[] } | null>(null);
  private readonly shown = signal(0);
  readonly explained = computed(() => this.verdict()?.solution[this.shown()]);
  readonly marks = computed(() => {
    const verdict = this.verdict();
    return verdict ? solutionMarks(verdict.solution, this.shown()) : entryMarks(this.sample().squares, this.entry());
  });

  enter(input: EntryInput): void {
    this.entry.update((entry) => enter(entry, input));
  }

  submit(): void {
    if (!isComplete(this.entry())) return;
    const { fen, squares } = this.sample();
    const { counts } = toAnswer(this.entry(), squares);
    const solution = squares.map((square) => ({
      ...explainSquare(fen, square),
      given: counts[square] ?? { white: 0, black: 0 },
    }));
    this.verdict.set({ error: countError(solution, counts), solution });
    this.shown.set(firstMiss(solution));
  }

  pick(square: number): void {
    if (this.verdict()) this.shown.set(square);
    else this.enter({ kind: 'select', square });
  }

  another(): void {
    this.begin(this.samples()[this.samples().indexOf(this.sample()) + 1]);
  }

  retire(fens: string[]): void {
    const retired = retiredAmong(fens);
    this.samples.set(SAMPLES.filter((sample) => !isRetired(retired, sample)));
    if (!this.samples().includes(this.sample())) this.begin();
  }

  private begin(sample = this.samples()[0] ?? SAMPLES[0]): void {
    this.sample.set(sample);
    this.entry.set(blankEntry(sample.squares.length));
    this.verdict.set(null);
  }
}
