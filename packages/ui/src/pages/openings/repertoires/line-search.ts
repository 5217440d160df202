import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { SIDES } from '@chessdrills/chess';
import { COLORS } from 'chessops';
import { debounceTime } from 'rxjs';
import { request } from '../../../api/request';
import { CountPipe } from '../../../numbers/quantities';
import { Change } from '../../../remote/change';
import { Pager, pagedQuery } from '../../../remote/pager';
import { QueryStatus } from '../../../remote/query-status';
import { Notice } from '../../../notice/notice';
import { scoreSheet } from '../../../game/move-text';
import { startStudying } from './start-studying';

const PAGE_SIZE = 10;
const TYPING_MILLIS = 200;

@Component({
  selector: 'app-line-search',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, Notice, Pager, QueryStatus],
  host: { class: 'card' },
  template: `
    <label class="field">
      <span>Name, ECO code or moves</span>
      <input
        #box
        type="search"
        maxlength="200"
        autocomplete="off"
        spellcheck="false"
        [value]="initial()"
        (input)="typed.set(box.value)"
      />
      <small>Such as Najdorf, C60–C99 or 1. d4 f5</small>
    </label>
    <label class="check">
      <input #tick type="checkbox" [checked]="variations()" (change)="variations.set(tick.checked)" />
      Study a line with its most played variations
    </label>
    <app-notice [failure]="change.failure()" />
    <app-query-status [of]="found" />
    @if (found.value(); as page) {
      <p class="small soft" role="status">
        @if (page.total) {
          {{ page.total | count: 'line' }}, most played first
        } @else {
          No line matches. Try fewer words.
        }
      </p>
      @if (page.total) {
        <ul class="rows" aria-label="Named lines">
          @for (line of lines(); track line.sheet) {
            <li>
              <div class="about">
                <p>
                  <span class="tag">{{ line.eco }}</span>&ngsp;<strong>{{ line.name }}</strong>
                </p>
                <p class="small soft">{{ line.sheet }} · {{ line.games | count: 'game' }}</p>
              </div>
              <div class="actions">
                @for (colour of colours; track colour) {
                  @if (colour === 'white' || variations() || line.moves.length > 1) {
                    <button
                      class="button compact"
                      [attr.aria-disabled]="change.busy()"
                      (click)="study({ line: line.moves, colour, variations: variations() })"
                    >
                      <span class="visually-hidden">Study {{ line.name }}, {{ line.sheet }},</span> As
                      {{ sides[colour] }}
                    </button>
                  }
                }
              </div>
            </li>
          }
        </ul>
      }
      <app-pager [of]="found" />
    }
  `,
  styleUrl: './rows.css',
})
export class LineSearch {
  readonly initial = input('');

  protected readonly colours = COLORS;
  protected readonly sides = SIDES;
  protected readonly typed = linkedSignal(this.initial);
  protected readonly variations = signal(true);
  private readonly search = toSignal(toObservable(this.typed).pipe(debounceTime(TYPING_MILLIS)));
  protected readonly found = pagedQuery((pageToken) =>
    request('GET /openings/lines', {
      query: { search: this.search() ?? this.initial(), pageSize: PAGE_SIZE, pageToken },
    }),
  );
  protected readonly lines = computed(() =>
    this.found.value()?.lines.map((line) => ({ ...line, sheet: scoreSheet(line.moves).join(' ') })),
  );
  protected readonly change = new Change();
  protected readonly study = startStudying(this.change);
}
