import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SIDES } from '@chessdrills/chess';
import type { Repertoire } from '@chessdrills/contracts/http';
import { CountPipe } from '../../../numbers/quantities';
import { reviewParams } from './start-studying';

@Component({
  selector: 'app-repertoire-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, RouterLink],
  host: { class: 'card' },
  template: `
    <ul class="rows" aria-label="Your repertoires">
      @for (it of repertoires(); track it.id) {
        <li>
          <div class="about">
            <p>
              <strong
                ><bdi>{{ it.name }}</bdi></strong
              >
            </p>
            <p class="small soft">
              @if (it.progress.due) {
                <span class="tag mark">{{ it.progress.due | count }} due</span>&ngsp;
              }
              As {{ sides[it.colour] }} · {{ it.progress.cards - it.progress.fresh | count }} of
              {{ it.progress.cards | count: 'move' }} seen
            </p>
          </div>
          <div class="actions">
            <a class="button compact" routerLink="/openings/review" [queryParams]="reviewParams(it.progress, it.id)"
              >Practise <span class="visually-hidden">{{ it.name }}</span></a
            >
            <a class="button compact quiet" [routerLink]="['/openings/repertoires', it.id]"
              >Manage <span class="visually-hidden">{{ it.name }}</span></a
            >
          </div>
        </li>
      }
    </ul>
  `,
  styleUrl: './rows.css',
})
export class RepertoireList {
  readonly repertoires = input.required<Repertoire[]>();

  protected readonly sides = SIDES;
  protected readonly reviewParams = reviewParams;
}
