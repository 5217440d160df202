import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { motifLessonPath } from '@chessdrills/content/course/tactic-levels';
import type { ProgressReport } from '@chessdrills/contracts/http';
import { WINDOWS } from '@chessdrills/drills';
import { MOTIF_NAMES } from '../../refutation/motif-names';
import { MissBars } from './miss-bars';

@Component({
  selector: 'app-motif-breakdown',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MissBars],
  host: { class: 'stack' },
  template: `
    <h2>What you overlook</h2>
    <div class="card stack tight">
      <h3>By motif</h3>
      <p>{{ byMotif().advice }}</p>
      <app-miss-bars label="Misses by motif" [rows]="rows()">
        Misses in your last {{ window }} questions of each kind, in “Safe or not?” and “What’s the threat?”. A false
        alarm is a miss where nothing was wrong.
      </app-miss-bars>
    </div>
  `,
})
export class MotifBreakdown {
  readonly byMotif = input.required<ProgressReport['byMotif']>();

  protected readonly window = WINDOWS.motifs;
  protected readonly rows = computed(() => {
    const { tallies, safe } = this.byMotif();
    const motifs = tallies.map(({ name, asked, missed }) => ({
      label: MOTIF_NAMES[name],
      link: motifLessonPath('safe', name),
      squares: asked,
      missed,
    }));
    return safe.asked ? [...motifs, { label: 'False alarm', squares: safe.asked, missed: safe.missed }] : motifs;
  });
}
