import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { OpeningsDue } from '@chessdrills/contracts/http';
import { Fact } from '../../../fact/fact';
import { CountPipe } from '../../../numbers/quantities';
import { SecondsPipe } from '../../../time/seconds';

@Component({
  selector: 'app-progress-figures',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, Fact, SecondsPipe],
  template: `
    @let it = progress();
    <dl class="stats">
      <div appFact="Seen">{{ it.cards - it.fresh | count }} of {{ it.cards | count }}</div>
      <div appFact="Right first try">{{ it.answers ? ((100 * it.recalled) / it.answers).toFixed(0) + '%' : '–' }}</div>
      <div appFact="Mean time">{{ (it.answers ? it.millis / it.answers / 1000 : null) | seconds }}</div>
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
