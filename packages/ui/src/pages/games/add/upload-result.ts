import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { GamesUpload } from '@chessdrills/contracts/http';
import { REVIEW_LIMITS } from '@chessdrills/drills/review/limits';
import { Icon } from '../../../icon/icon';
import { counted, CountPipe } from '../../../numbers/quantities';

type Cause = keyof GamesUpload['leftOut'] | 'known';

const CAUSES: [Cause, string][] = [
  ['known', 'Here already'],
  ['otherPlayers', 'Played by others'],
  ['unfinished', 'Not finished'],
  ['variant', 'Not standard chess'],
  ['unreadable', 'Could not be read'],
  ['tooLong', `Longer than ${REVIEW_LIMITS.plies / 2} moves`],
  ['older', `Older than the file’s newest ${counted(REVIEW_LIMITS.gamesAFile)}`],
];

/** What a file added, and what was left out and why. */
@Component({
  selector: 'app-upload-result',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, Icon],
  host: { role: 'status' },
  template: `
    @if (upload(); as it) {
      <div>
        <p>
          <strong>{{
            it.added ? (it.added | count: 'game was added.' : 'games were added.') : 'No game was added.'
          }}</strong>
          @if (leftOut().length) {
            These were left out:
          }
        </p>
        <ul class="small">
          @for (row of leftOut(); track row.cause) {
            <li>{{ row.cause }}: {{ row.games | count: 'game' }}</li>
          }
        </ul>
      </div>
      <button type="button" class="button compact quiet" aria-label="Close this note" (click)="closed.emit()">
        <app-icon name="cross" />
      </button>
    }
  `,
  styles: `
    :host {
      display: flex;
      align-items: start;
      justify-content: space-between;
      padding: 0.25rem 0.25rem 0.25rem 1rem;
      border-radius: 12px;
      background: var(--well);
    }
    /* A live region must be there before its words are. */
    :host(:empty) {
      position: absolute;
      padding: 0;
    }
    div {
      padding: 0.5rem 0;
    }
  `,
})
export class UploadResult {
  readonly upload = input.required<GamesUpload | undefined>();
  readonly closed = output();

  protected readonly leftOut = computed(() => {
    const upload = this.upload();
    if (!upload) return [];
    const counts = { ...upload.leftOut, known: upload.known };
    return CAUSES.map(([name, cause]) => ({ cause, games: counts[name] })).filter(({ games }) => games > 0);
  });
}
