import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { SecondsPipe } from '@chessdrills/ui/time/seconds';

/** Where the player's practice would put them on the lists. */
@Component({
  selector: 'app-practice-case',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [QueryStatus, RouterLink, SecondsPipe],
  host: { class: 'card stack' },
  template: `
    <h2>Where you would stand</h2>
    <app-query-status [of]="practice" />
    @if (practice.value(); as practice) {
      @if (practice.lists; as places) {
        <dl>
          @for (list of lists; track list.id) {
            @let place = places[list.id];
            <div>
              <dt class="soft">{{ list.name }}</dt>
              <dd>
                <strong>#{{ place.rank }}</strong> of {{ place.total }}
              </dd>
              <dd class="small soft">Efficiency {{ place.efficiency | seconds }}</dd>
            </div>
          }
        </dl>
        <p class="small soft">
          From your last {{ practice.answers }} practice answers. Ranked questions mix in x-rays and pins, so they may
          be harder.
        </p>
      } @else {
        <p>
          Give 10 practice answers, and you will see here where they would rank. You have given {{ practice.answers }}.
        </p>
        <p><a routerLink="/home">Practise first</a></p>
      }
    }
  `,
  styles: `
    dl {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 1rem;
    }
    strong {
      color: var(--brand);
      font: 600 2rem/1.2 var(--serif);
    }
  `,
})
export class PracticeCase {
  protected readonly practice = query(() => request('GET /rankings/practice'));
  protected readonly lists = [
    { id: 'normal', name: 'Normal' },
    { id: 'blitz', name: 'Blitz' },
  ] as const;
}
