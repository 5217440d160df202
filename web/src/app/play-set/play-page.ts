import { Location } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, effect, inject, input, signal } from '@angular/core';
import { Router } from '@angular/router';
import type { SetDetails } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { MixedSitting } from '@chessdrills/ui/sitting/mixed/mixed-sitting';
import { endOfDay } from './result-text';

@Component({
  selector: 'app-play-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MixedSitting, QueryStatus],
  template: `
    @if (playing(); as set) {
      <app-mixed-sitting
        [heading]="set.title || 'Daily challenge'"
        [exit]="setPage()"
        [source]="source()"
        (finished)="showResult(set)"
      />
    } @else {
      <div class="page narrow"><app-query-status [of]="details" /></div>
    }
  `,
})
export default class PlayPage {
  readonly id = input.required<string>();

  private readonly router = inject(Router);
  /** It is read once, so that midnight does not swap the daily challenge under its player. */
  protected readonly playing = signal<SetDetails | null>(null);
  protected readonly details = query(() =>
    this.playing() ? null : request('GET /sets/:id', { params: { id: this.id() } }),
  );
  protected readonly setPage = computed(() => (this.id() === 'daily' ? '/daily' : `/sets/${this.id()}`));
  protected readonly source = computed(() =>
    request('POST /sets/:id/questions', { params: { id: this.playing()?.id ?? this.id() }, body: {} }),
  );

  constructor() {
    const location = inject(Location);
    effect(() => {
      const [set, failure] = [this.details.value(), this.details.failure()];
      // A link straight here must not skip the notice that the maker sees the answers, or start the clock.
      const accepted = (location.getState() as { accepted?: string } | null)?.accepted;
      if (set && (set.started || set.id === accepted)) this.playing.set(set);
      else if (set || (failure && !failure.outage)) this.leaveFor(this.setPage());
    });
  }

  protected showResult({ id, day }: SetDetails): void {
    this.leaveFor(day && Date.now() >= endOfDay(day) ? `/sets/${id}` : this.setPage());
  }

  private leaveFor(url: string): void {
    void this.router.navigateByUrl(url, { replaceUrl: true });
  }
}
