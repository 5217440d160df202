import type { Figure, StudyTopic } from '@chessdrills/contracts/http';
import { Address } from '../address';
import { Run } from '../run/run';

type Keys = Partial<Pick<Figure, 'measure' | 'drill' | 'subject' | 'group'>>;

/** A page's study. One run gives all its figures, so choosing among them starts no other. */
export class Study {
  readonly address = new Address();
  readonly run = new Run(() => ({ kind: 'study', topic: this.topic, moment: this.address.moment() }));

  constructor(private readonly topic: StudyTopic) {}

  figures(keys: Keys = {}): Figure[] {
    const wanted = Object.entries(keys) as [keyof Keys, string][];
    const all = this.run.result()?.study?.figures ?? [];
    return all.filter((figure) => wanted.every(([key, value]) => figure[key] === value));
  }

  /** The values that a key has among some figures, in their order. */
  valuesOf(key: keyof Keys, keys?: Keys): string[] {
    return [...new Set(this.figures(keys).map((figure) => figure[key]))].filter(Boolean);
  }

  /** The one that the address names, or else the first. */
  chosen(field: string, values: string[]): string {
    return values.find((value) => value === this.address.fields()[field]) ?? values[0] ?? '';
  }
}
