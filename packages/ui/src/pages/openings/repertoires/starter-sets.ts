import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { SIDES } from '@chessdrills/chess';
import type { Repertoire } from '@chessdrills/contracts/http';
import { COLORS } from 'chessops';
import { request } from '../../../api/request';
import { Change } from '../../../remote/change';
import { query } from '../../../remote/query';
import { QueryStatus } from '../../../remote/query-status';
import { Notice } from '../../../notice/notice';
import { startStudying } from './start-studying';

@Component({
  selector: 'app-starter-sets',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, QueryStatus],
  template: `
    <app-query-status [of]="sets" />
    <app-notice [failure]="change.failure()" />
    @for (group of groups(); track group.side) {
      <section class="card stack">
        <h3>As {{ group.side }}</h3>
        <ul class="rows">
          @for (set of group.starters; track set.id) {
            <li>
              <div class="about">
                <p>
                  <strong>{{ set.name }}</strong>
                </p>
                <p class="small soft">{{ set.description }} {{ set.cards }}&nbsp;moves.</p>
                <p class="small"><strong>The plan:</strong> {{ set.plan }}</p>
              </div>
              @if (studied().has(set.id)) {
                <span class="tag brand">Studying</span>
              } @else {
                <button
                  class="button compact"
                  [attr.aria-disabled]="change.busy()"
                  (click)="study({ starter: set.id })"
                >
                  Study <span class="visually-hidden">{{ set.name }}</span>
                </button>
              }
            </li>
          }
        </ul>
      </section>
    }
  `,
  styleUrl: './rows.css',
})
export class StarterSets {
  readonly repertoires = input.required<Repertoire[]>();

  protected readonly sets = query(() => request('GET /openings/starters'));
  protected readonly change = new Change();
  protected readonly study = startStudying(this.change);
  protected readonly studied = computed(() => new Set(this.repertoires().map(({ starter }) => starter)));
  protected readonly groups = computed(() =>
    COLORS.map((side) => ({
      side: SIDES[side],
      starters: this.sets.value()?.starters.filter(({ colour }) => colour === side) ?? [],
    })).filter(({ starters }) => starters.length > 0),
  );
}
