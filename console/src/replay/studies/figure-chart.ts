import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Figure } from '@chessdrills/contracts/http';
import { counted } from '@chessdrills/ui/numbers/quantities';
import { FORMATS, type Format } from './words';

export interface FigureRow {
  label: string;
  /** Under the label. */
  note?: string;
  figure: Figure;
}

export const rowsOf = (figures: Figure[], labelOf: (figure: Figure) => string): FigureRow[] =>
  figures.map((figure) => ({ label: labelOf(figure), figure }));

/** Figures on one scale, each as a dot in its interval. It is a table, so it can be read as well as seen. */
@Component({
  selector: 'app-figure-chart',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  templateUrl: './figure-chart.html',
  styleUrl: './figure-chart.css',
})
export class FigureChart {
  readonly caption = input.required<string>();
  /** The headings of the labels and of the values. */
  readonly by = input.required<string>();
  readonly measure = input.required<string>();
  /** What is counted, in the singular. */
  readonly unit = input.required<string>();
  readonly rows = input.required<FigureRow[]>();
  readonly format = input<Format>('share');
  /** The pinned moment, which a link to a member keeps. */
  readonly at = input<string>();

  /** It always holds 0. */
  private readonly scale = computed(() => {
    const ends = this.rows().flatMap(({ figure: { estimate } }) => (estimate ? [estimate.low, estimate.high] : []));
    const [least, most] = [Math.min(0, ...ends), Math.max(0, ...ends)];
    return (value: number) => (100 * (value - least)) / (most - least || 1);
  });
  protected readonly zero = computed(() => this.scale()(0));

  protected readonly lines = computed(() => {
    const [place, write] = [this.scale(), FORMATS[this.format()]];
    return this.rows().map(({ figure: { estimate, count, players, measure, standsOut, playerId }, ...row }) => {
      const isHidden = measure.startsWith('game') && !estimate;
      const among =
        players > 1 && players !== count && measure !== 'conversion' ? `, ${counted(players, 'player')}` : '';
      return {
        ...row,
        standsOut,
        playerId,
        size: isHidden ? '' : counted(count, this.unit()) + among,
        lack: isHidden ? 'Too few players to show' : 'Too little data',
        shown: estimate && {
          value: write(estimate.value),
          interval: `${write(estimate.low)} to ${write(estimate.high)}`,
          dot: place(estimate.value),
          left: place(estimate.low),
          width: place(estimate.high) - place(estimate.low),
        },
      };
    });
  });
}
