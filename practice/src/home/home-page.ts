import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { PlayerRecord } from '@chessdrills/contracts/http';
import { query } from '@chessdrills/web/remote/query';
import { Notice } from '@chessdrills/web/ui/notice';
import { Training } from '../../../web/src/app/home/training';
import { RankedRecord } from '../site/ranked-record';
import { Registration } from '../site/registration';
import { InstallCard } from './install-card';

@Component({
  selector: 'app-home-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [InstallCard, Notice, RankedRecord, RouterLink, Training],
  host: { class: 'page' },
  template: `
    @let summary = registration.summary();
    <app-training [record]="record.value() ?? null" [failed]="record.failure() !== null">
      <h1>
        <bdi>{{ summary?.username ?? 'Practice' }}</bdi>
      </h1>
      @if (summary?.member) {
        <span class="tag brand">Member</span>
      }
      @if (record.failure() ?? registration.ending(); as failure) {
        <app-notice [failure]="failure" />
      }
    </app-training>

    @if (summary) {
      <app-ranked-record [summary]="summary" />
    } @else {
      <section class="card row apart">
        <div class="stack tight">
          <h2>See where you stand</h2>
          <p class="soft">Members play for a place on the rankings. Your results so far come with you.</p>
        </div>
        <a class="button primary" routerLink="/account">Join Chess Drills</a>
      </section>
    }
    <app-install-card />
  `,
  styleUrl: '../../../web/src/app/home/home-page.css',
})
export class HomePage {
  protected readonly registration = inject(Registration);
  protected readonly record = query<PlayerRecord>(() => '/record');

  constructor() {
    this.registration.refresh();
  }
}
