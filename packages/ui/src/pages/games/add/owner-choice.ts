import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, output, signal } from '@angular/core';
import { SIDES } from '@chessdrills/chess';
import { COLORS } from 'chessops';
import { Autofocus } from '../../../keyboard/autofocus';
import { ReadAgain } from '../../../libraries/read-again';
import { counted, CountPipe } from '../../../numbers/quantities';
import type { Owner, ReadFile } from './file-reading';

const SHOWN_AT_FIRST = 4;

/** Asks which name in a file is the player's, or which colour if it has no names. Its content is any refusal. */
@Component({
  selector: 'app-owner-choice',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, CountPipe, ReadAgain],
  template: `
    @let it = file();
    <form class="stack" (submit)="submit($event)">
      <p tabindex="-1" appAutofocus>
        <strong
          ><bdi>{{ it.name ?? 'The pasted text' }}</bdi></strong
        >
        has {{ it.games | count: 'game' }}.
      </p>
      <fieldset class="stack tight">
        <legend>
          {{ it.players.length ? 'Which player are you?' : 'No players are named. Which side were you?' }}
        </legend>
        @for (option of options(); track option.label) {
          @if (showsAll() || $index < atFirst || $index === picked()) {
            <label class="check">
              <input type="radio" name="owner" required [checked]="$index === picked()" (change)="picked.set($index)" />
              <bdi>{{ option.label }}</bdi>&ngsp;<span class="small soft nowrap">{{ option.detail }}</span>
            </label>
          }
        }
        @if (options().length > atFirst) {
          <p>
            <button type="button" class="button compact quiet" (click)="showsAll.set(!showsAll())">
              {{ showsAll() ? 'Show fewer names' : 'Show more names' }}
            </button>
          </p>
        }
      </fieldset>
      @if (it.name && (sample().length || it.encoding)) {
        <app-read-again [sample]="sample()" [encoding]="it.encoding" [busy]="busy()" (chosen)="reread.emit($event)" />
      }
      <ng-content />
      <div class="row">
        <button class="button primary" [attr.aria-disabled]="busy()">
          {{ busy() ? 'Adding…' : 'Review these games' }}
        </button>
        <button type="button" class="button" (click)="cancelled.emit()">Cancel</button>
      </div>
    </form>
  `,
  styles: `
    legend {
      margin-bottom: 0.4rem;
    }
    .primary {
      flex: auto;
    }
  `,
})
export class OwnerChoice {
  readonly file = input.required<ReadFile>();
  /** The names that the player has already, which settle a tie. */
  readonly knownNames = input.required<string[]>();
  readonly busy = input.required<boolean>();
  readonly chosen = output<Owner>();
  /** With the encoding to read it in. */
  readonly reread = output<string>();
  readonly cancelled = output();

  protected readonly atFirst = SHOWN_AT_FIRST;
  protected readonly showsAll = signal(false);
  protected readonly options = computed((): { owner: Owner; label: string; detail?: string }[] => {
    const { players } = this.file();
    if (players.length === 0) return COLORS.map((colour) => ({ owner: { colour }, label: SIDES[colour] }));
    return players.map(({ name, games }) => ({ owner: { player: name }, label: name, detail: counted(games, 'game') }));
  });
  /** The most frequent name, or else one that is known. -1 leaves it to the player. */
  private readonly likeliest = computed(() => {
    const { players } = this.file();
    if ((players[0]?.games ?? 0) > (players[1]?.games ?? 0)) return 0;
    const known = this.knownNames().map((name) => name.toLowerCase());
    return players.findIndex(({ name }) => known.includes(name.toLowerCase()));
  });
  protected readonly picked = linkedSignal(this.likeliest);
  protected readonly sample = computed(() =>
    this.file()
      .players.map(({ name }) => name)
      .filter((name) => /[^ -~]/.test(name))
      .slice(0, 3),
  );

  protected submit(event: Event): void {
    event.preventDefault();
    const option = this.options()[this.picked()];
    if (option) this.chosen.emit(option.owner);
  }
}
