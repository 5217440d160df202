import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SIDES } from '@chessdrills/chess';
import type { RepertoireUpload } from '@chessdrills/contracts/http';
import { Autofocus } from '../../shared/keyboard/autofocus';
import { CountPipe } from '../../shared/libraries/figures';
import { reviewParams } from './start-studying';

/** What was made of a file, and what was left out. */
@Component({
  selector: 'app-upload-report',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, CountPipe, RouterLink],
  host: { class: 'stack' },
  template: `
    @let it = upload().repertoire;
    <p tabindex="-1" appAutofocus>
      <strong
        ><bdi>{{ it.name }}</bdi></strong
      >
      has {{ it.progress.cards | count: 'move' }} to know as {{ sides[it.colour] }}, from
      {{ upload().chapters | count: 'chapter' }}.
      @if (it.progress.cards - it.progress.fresh; as seen) {
        Your progress in {{ seen | count }} of them is kept.
      }
      @if (upload().mistakes; as mistakes) {
        Left out, with what follows: {{ mistakes | count: 'move' }} of yours that the file marks as bad.
      }
      @if (upload().faults; as faults) {
        The file has {{ faults | count: 'fault' }}{{ faults > upload().notes.length ? ', which begin' : '' }}:
      }
    </p>
    @if (upload().faults) {
      <ul class="small stack tight">
        @for (note of upload().notes; track $index) {
          <li>
            <span class="tag warn">Line {{ note.line }}</span
            >&ngsp;<bdi>{{ note.reason }}</bdi>
          </li>
        }
      </ul>
    }
    <div class="row">
      <a class="button primary" routerLink="/openings/review" [queryParams]="reviewParams(it.progress, it.id)"
        >Practise it</a
      >
      <ng-content />
    </div>
  `,
})
export class UploadReport {
  readonly upload = input.required<RepertoireUpload>();

  protected readonly sides = SIDES;
  protected readonly reviewParams = reviewParams;
}
