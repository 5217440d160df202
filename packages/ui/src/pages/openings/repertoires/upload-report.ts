import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SIDES } from '@chessdrills/chess';
import type { RepertoireUpload } from '@chessdrills/contracts/http';
import { Autofocus } from '../../../keyboard/autofocus';
import { counted, CountPipe } from '../../../numbers/quantities';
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
    </p>
    @if (upload().cutsInAll; as count) {
      <section class="stack tight">
        <h3>The file marks {{ count | count: 'move' }} of yours as bad</h3>
        <ul class="small stack tight" tabindex="0" aria-label="Moves marked as bad">
          @for (cut of upload().cuts; track $index) {
            <li>
              <strong>{{ cut.move }}</strong>
              @if (cut.after) {
                after {{ cut.after }}
              }
              @if (cut.chapter) {
                in <bdi>“{{ cut.chapter }}”</bdi>
              }
              <br />
              <span class="soft">{{ costOf(cut) }}</span>
            </li>
          }
          @if (count > upload().cuts.length) {
            <li class="soft">These are the {{ upload().cuts.length }} that cost the most.</li>
          }
        </ul>
        <p class="small soft">To be asked what was left out, take the sign off the move and upload the file again.</p>
      </section>
    }
    @if (upload().faults; as count) {
      <section class="stack tight">
        <h3>{{ count | count: 'note' }} on the file</h3>
        <ul class="small stack tight" tabindex="0" aria-label="Notes on the file">
          @for (note of upload().notes; track $index) {
            <li>
              <span class="tag warn">Line {{ note.line }}</span
              >&ngsp;<bdi>{{ note.reason }}</bdi>
            </li>
          }
          @if (count > upload().notes.length) {
            <li class="soft">These are the first {{ upload().notes.length }}.</li>
          }
        </ul>
      </section>
    }
    <ng-content select="app-read-again, app-notice" />
    <div class="row">
      <a class="button primary" routerLink="/openings/review" [queryParams]="reviewParams(it.progress, it.id)"
        >Practise it</a
      >
      <ng-content />
    </div>
  `,
  styles: `
    ul {
      max-height: 18rem;
      overflow-y: auto;
    }
  `,
})
export class UploadReport {
  readonly upload = input.required<RepertoireUpload>();

  protected readonly sides = SIDES;
  protected readonly reviewParams = reviewParams;

  protected costOf({ following, isTaughtElsewhere }: RepertoireUpload['cuts'][number]): string {
    const later = `${counted(following, 'later move')} of yours`;
    if (!isTaughtElsewhere) return following ? `Left out, with ${later}.` : 'Left out.';
    return `Another line teaches the move, so it stays. ${following ? `Left out: ${later} here.` : 'Nothing is lost.'}`;
  }
}
