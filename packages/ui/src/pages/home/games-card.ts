import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { counted } from '../../numbers/quantities';
import { liveReport } from '../../reviews/live-report';
import { isUnderWay } from '../../reviews/review-progress';
import { LinkCard } from './link-card';

@Component({
  selector: 'app-games-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LinkCard],
  host: { class: 'contents' },
  template: `<app-link-card path="/games" icon="pawn" heading="My games">{{ line() }}</app-link-card>`,
})
export class GamesCard {
  /** For a player who has added none. */
  readonly offer = input.required<string>();

  private readonly report = liveReport();
  protected readonly line = computed(() => {
    const report = this.report.value();
    if (!report) return this.report.failure() ? 'See what you overlook.' : '';
    if (isUnderWay(report)) return `Reviewing your games: ${counted(report.reviewed)} so far.`;
    return report.reviewed > 0 ? report.headline.advice : this.offer();
  });
}
