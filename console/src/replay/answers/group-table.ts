import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { AnswerGroup } from '@chessdrills/contracts/http';
import { SecondsPipe } from '@chessdrills/ui/time/seconds';

/** Error and time for some groups of answers, each as a figure and a bar. */
@Component({
  selector: 'app-group-table',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [SecondsPipe],
  host: { class: 'card stack tight' },
  template: `
    <h2>By {{ by().toLowerCase() }}</h2>
    <table class="records" [attr.aria-label]="'By ' + by().toLowerCase()">
      <thead>
        <tr>
          <th scope="col">{{ by() }}</th>
          <th scope="col">Mean error</th>
          <th scope="col">Mean time</th>
          <th scope="col" class="number">Perfect</th>
          <th scope="col" class="number">{{ unit() }}</th>
        </tr>
      </thead>
      <tbody>
        @for (group of groups(); track group.key) {
          <tr>
            <th scope="row">
              <bdi>{{ names()[group.key] ?? unknown() }}</bdi>
            </th>
            <td class="measure" data-label="Mean error">
              <span>{{ group.meanError.toFixed(2) }}</span>
              <div class="error" [style.--share]="group.meanError / most().error"></div>
            </td>
            <td class="measure" data-label="Mean time">
              <span>{{ group.meanSeconds | seconds }}</span>
              <div [style.--share]="group.meanSeconds / most().seconds"></div>
            </td>
            <td class="number" data-label="Perfect">{{ ((100 * group.perfect) / group.answers).toFixed(0) }}%</td>
            <td class="number" [attr.data-label]="unit()">{{ group.answers.toLocaleString('en-GB') }}</td>
          </tr>
        }
      </tbody>
    </table>
    <ng-content />
  `,
  styles: `
    h2 {
      margin-bottom: 0.4rem;
      font-size: 1.2rem;
    }
    .measure {
      width: 27%;
      font-variant-numeric: tabular-nums;
    }
    span {
      display: inline-block;
      width: 3.4rem;
    }
    div {
      display: inline-block;
      width: calc((100% - 3.5rem) * var(--share));
      height: 10px;
      border-radius: 5px;
      background: var(--brand);
    }
    .error {
      background: var(--mark);
    }
    @media (max-width: 639px) {
      .measure {
        width: 46%;
      }
      div {
        display: block;
        width: calc(100% * var(--share));
      }
    }
  `,
})
export class GroupTable {
  readonly by = input.required<string>();
  readonly groups = input.required<AnswerGroup[]>();
  /** By key. */
  readonly names = input.required<Partial<Record<string, string>>>();
  readonly unit = input('Answers');
  readonly unknown = input('Other');

  protected readonly most = computed(() => ({
    error: Math.max(...this.groups().map(({ meanError }) => meanError)) || 1,
    seconds: Math.max(...this.groups().map(({ meanSeconds }) => meanSeconds)) || 1,
  }));
}
