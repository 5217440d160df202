import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { LinkCard } from '@chessdrills/ui/pages/home/link-card';
import { REFRESH } from '@chessdrills/ui/today/today-plan';
import { query } from '@chessdrills/ui/remote/query';
import { scoreOf } from '@chessdrills/ui/sets/score';

@Component({
  selector: 'app-daily-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LinkCard],
  host: { class: 'contents' },
  template: `<app-link-card path="/daily" icon="calendar" heading="Daily challenge">{{ line() }}</app-link-card>`,
})
export class DailyCard {
  private readonly daily = query(() => request('GET /sets/daily'), REFRESH);

  protected readonly line = computed(() => {
    const set = this.daily.value();
    if (!set?.started) return 'Five questions, the same for all.';
    const { marks, drills } = set;
    if (marks.length < drills.length) return `${marks.length} of ${drills.length} answered. Go on.`;
    return `${scoreOf(marks)} of ${drills.length} right. See how others did.`;
  });
}
