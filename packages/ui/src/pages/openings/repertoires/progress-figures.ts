import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { OpeningsDue } from '@chessdrills/contracts/http';
import { CountPipe } from '../../../numbers/quantities';
import { SecondsPipe } from '../../../time/seconds';

@Component({
  selector: 'app-progress-figures',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, SecondsPipe],
  template: `
    @let it = progress();
    <dl class="stats">
      <div>
        <dt>Seen</dt>
        <dd>{{ it.cards - it.fresh | count }} of {{ it.cards | count }}</dd>
      </div>
      <div>
        <dt>Right first try</dt>
        <dd>{{ it.answers ? ((100 * it.recalled) / it.answers).toFixed(0) + '%' : '–' }}</dd>
      </div>
      <div>
        <dt>Mean time</dt>
        <dd>{{ (it.answers ? it.millis / it.answers / 1000 : null) | seconds }}</dd>
      </div>
    </dl>
  `,
  styles: `
    .stats {
      justify-content: start;
      gap: clamp(1.25rem, 6vw, 3rem);
    }
  `,
})
export class ProgressFigures {
  readonly progress = input.required<OpeningsDue>();
}
