import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import type { DailyCounts } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { Choice } from '@chessdrills/ui/forms/choice';
import { ChartCard, type Series } from './chart-card';
import { HealthPanel } from './health-panel';
import { ReadinessCard } from './readiness-card';

const sum = (counts: DailyCounts) => counts.reduce((total, { count }) => total + count, 0);
const during = (counts: DailyCounts) => `in ${counts.length} days`;

@Component({
  selector: 'app-overview-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ChartCard, Choice, HealthPanel, ReadinessCard],
  host: { class: 'stack' },
  template: `
    <h1>Overview</h1>
    <app-readiness-card />
    <div class="row apart">
      <p class="small soft">The charts’ days begin at midnight UTC.</p>
      <app-choice label="Period" bare [options]="periods" [value]="days()" (chosen)="days.set($event)" />
    </div>
    <div class="charts">
      <app-chart-card label="Sign-ups" [source]="accounts" [series]="signUps()" />
      <app-chart-card label="Active players" [source]="activity" [series]="activePlayers()" />
      <app-chart-card label="Answers" [source]="activity" [series]="answers()" />
      <app-chart-card label="Members" type="line" [source]="memberships" [series]="members()" />
    </div>
    <app-health-panel />
  `,
  styles: `
    .charts {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
      gap: 1rem;
    }
  `,
})
export default class OverviewPage {
  protected readonly periods = [
    { value: 30, label: '30 days' },
    { value: 90, label: '90 days' },
    { value: 365, label: 'A year' },
  ];
  protected readonly days = signal(30);

  protected readonly accounts = query(() =>
    request('GET /admin/statistics/sign-ups', { query: { days: this.days() } }),
  );
  protected readonly activity = query(() =>
    request('GET /admin/statistics/activity', { query: { days: this.days() } }),
  );
  protected readonly memberships = query(() =>
    request('GET /admin/statistics/members', { query: { days: this.days() } }),
  );

  protected readonly signUps = seriesOf(this.accounts.value, ({ signUps: counts, accounts }) => ({
    counts,
    headline: sum(counts),
    caption: `${during(counts)}, of ${accounts.toLocaleString('en-GB')} in all`,
  }));
  protected readonly activePlayers = seriesOf(this.activity.value, ({ activePlayers: counts, distinctPlayers }) => ({
    counts,
    headline: distinctPlayers,
    caption: during(counts),
  }));
  protected readonly answers = seriesOf(this.activity.value, ({ answers: counts }) => ({
    counts,
    headline: sum(counts),
    caption: `${during(counts)}, practice included`,
  }));
  protected readonly members = seriesOf(this.memberships.value, ({ members: counts }) => ({
    counts,
    headline: counts.at(-1)?.count ?? 0,
    caption: 'now',
  }));
}

function seriesOf<T>(source: () => T | undefined, pick: (value: T) => Series) {
  return computed(() => {
    const value = source();
    return value === undefined ? undefined : pick(value);
  });
}
