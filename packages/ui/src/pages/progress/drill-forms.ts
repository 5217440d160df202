import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { ProgressTrend } from '@chessdrills/contracts/http';
import type { Series } from '@chessdrills/drills';
import { Fact } from '../../fact/fact';
import { OTHER_DRILLS, SERIES_ENTRIES, seriesOf } from '../../drill-tiles/drill-catalogue';
import { changeIn, figure, formBasis, measuresOf } from './measures';

function formIn(series: Series, trend?: ProgressTrend) {
  const figures = measuresOf(series).flatMap((measure, index) => {
    if (!trend) return [];
    const change = index === 0 && trend.earlierForm ? changeIn(measure, trend.earlierForm, trend.form) : undefined;
    return { name: measure.name, value: figure(measure, measure.of(trend.form)), change };
  });
  return { ...SERIES_ENTRIES[series], figures, answers: trend ? formBasis(trend) : 'Not played yet' };
}

/** How the drills beside count the square are going. */
@Component({
  selector: 'app-drill-forms',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Fact, RouterLink],
  host: { class: 'stack' },
  template: `
    <h2>The other drills</h2>
    <ul aria-label="The other drills">
      @for (form of forms(); track form.name) {
        <li class="card stack tight">
          <div class="row apart">
            <h3>
              <a [routerLink]="form.path" [queryParams]="form.params">{{ form.name }}</a>
            </h3>
            <span class="small soft">{{ form.answers }}</span>
          </div>
          @if (form.figures.length) {
            <dl class="stats">
              @for (figure of form.figures; track figure.name) {
                <div [appFact]="figure.name">
                  {{ figure.value }}
                  @if (figure.change; as change) {
                    <span class="tag" [class.brand]="change.isBetter">{{ change.text }}</span>
                  }
                </div>
              }
            </dl>
          }
        </li>
      }
    </ul>
  `,
  styles: `
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
      gap: clamp(0.6rem, 2vw, 1rem);
    }
    .row {
      row-gap: 0.15rem;
    }
    .stats {
      display: grid;
      grid-template-columns: 2fr 1fr 1fr;
    }
  `,
})
export class DrillForms {
  readonly trends = input.required<ProgressTrend[]>();

  protected readonly forms = computed(() =>
    OTHER_DRILLS.map(seriesOf).flatMap((all) => {
      const played = all.flatMap((series) =>
        this.trends()
          .filter(({ track }) => track === series)
          .map((trend) => formIn(series, trend)),
      );
      // A drill that has not been played is shown under its first series.
      return played.length > 0 ? played : all.slice(0, 1).map((series) => formIn(series));
    }),
  );
}
