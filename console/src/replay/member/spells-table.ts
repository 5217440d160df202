import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { TableCourse } from '@chessdrills/contracts/http';
import { SecondsPipe } from '@chessdrills/ui/time/seconds';
import { WhenPipe } from '@chessdrills/ui/time/when';

@Component({
  selector: 'app-spells-table',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [SecondsPipe, WhenPipe],
  template: `
    <table class="records" aria-label="Before and after each reset">
      <thead>
        <tr>
          <th scope="col">Spell</th>
          <th scope="col" class="number">Answers</th>
          <th scope="col" class="number">Mean time</th>
          <th scope="col" class="number">Mean error</th>
          <th scope="col" class="number">Efficiency</th>
          <th scope="col" class="number">Last rank</th>
        </tr>
      </thead>
      <tbody>
        @for (spell of spells(); track $index) {
          @let score = spell.place.score;
          <tr>
            <th scope="row">
              @if (spell.until; as until) {
                Before the reset of {{ until | when }}
              } @else {
                {{ $first ? 'Never reset' : 'Since the last reset' }}
              }
            </th>
            <td class="number" data-label="Answers">{{ score?.answers ?? 0 }}</td>
            <td class="number" data-label="Mean time">{{ score?.meanSeconds | seconds }}</td>
            <td class="number" data-label="Mean error">{{ score?.meanError?.toFixed(2) ?? '–' }}</td>
            <td class="number" data-label="Efficiency">{{ score?.efficiency | seconds: 2 }}</td>
            <td class="number" data-label="Last rank">{{ spell.place.rank ?? 'Not listed' }}</td>
          </tr>
        }
      </tbody>
    </table>
  `,
})
export class SpellsTable {
  readonly spells = input.required<TableCourse['spells']>();
}
