import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Verdict } from '@chessdrills/contracts/http';
import type { VerdictText } from './verdict-text';

@Component({
  selector: 'app-verdict-line',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h2 [class]="tone()">{{ text().headline }}</h2>
    <p class="soft">{{ text().detail }}</p>
  `,
  styles: `
    h2 {
      margin-bottom: var(--verdict-gap, 0.25rem);
      font-size: var(--verdict-size, 1.5rem);
    }
    .perfect {
      color: var(--brand);
    }
    .miss {
      color: var(--miss);
    }
  `,
})
export class VerdictLine {
  readonly verdict = input.required<Verdict>();
  readonly text = input.required<VerdictText>();

  protected readonly tone = computed(() => {
    const { outcome, error } = this.verdict();
    if (outcome === 'void' || outcome === 'forgiven') return '';
    return error === 0 ? 'perfect' : 'miss';
  });
}
