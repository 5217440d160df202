import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  DOCUMENT,
  inject,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { RepertoireExit } from '@chessdrills/contracts/http';
import { Autofocus } from '../keyboard/autofocus';
import { AnswerPicker } from './answer-picker';
import { lastPly } from './words';

/** Adds an answer to a repertoire. It outlives the exit that opened it, which the answer removes. */
@Component({
  selector: 'app-answer-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswerPicker, Autofocus, RouterLink],
  host: { class: 'contents' },
  template: `
    <dialog #dialog class="card" aria-label="Add an answer" [class.wide]="!added()" (close)="closed()">
      @if (exit(); as exit) {
        <div class="stack">
          @if (added(); as move) {
            <h2 tabindex="-1" appAutofocus>{{ move }} is in your repertoire</h2>
            <p>
              It is a new move in “<bdi>{{ exit.repertoireName }}</bdi
              >”, and will come up in your reviews.
            </p>
            <div class="row actions">
              <button type="button" class="button" (click)="dialog.close()">Done</button>
              <a class="button primary" routerLink="/openings/review" [queryParams]="{ from: exit.fen }"
                >Learn it now</a
              >
            </div>
          } @else {
            <h2>Your answer to {{ lastPly(exit)?.name }}</h2>
            <app-answer-picker [exit]="exit" (added)="added.set($event)" (cancelled)="dialog.close()" />
          }
        </div>
      }
    </dialog>
  `,
  styles: `
    dialog.card.wide {
      width: min(48rem, 94vw);
      max-width: none;
    }
    /* The board must not move when a verdict makes the dialog taller. */
    @media (height >= 45rem) {
      dialog.card.wide {
        margin-top: 2.5rem;
        max-height: calc(100% - 3.5rem);
      }
    }
    h2 {
      outline: none;
    }
    .actions > * {
      flex: 1;
    }
  `,
})
export class AnswerDialog {
  protected readonly exit = signal<RepertoireExit | null>(null);
  protected readonly added = signal('');
  protected readonly lastPly = lastPly;
  private readonly page = inject(DOCUMENT);
  private readonly view = inject(ChangeDetectorRef);
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');

  open(exit: RepertoireExit): void {
    this.added.set('');
    this.exit.set(exit);
    // The controls must be there now, for the dialog to focus the first.
    this.view.detectChanges();
    this.dialog().nativeElement.showModal();
  }

  protected closed(): void {
    // The button that opened it is gone, and the keyboard must not be left nowhere.
    if (this.added()) this.page.querySelector('main')?.focus({ preventScroll: true });
    if (!this.dialog().nativeElement.open) this.exit.set(null);
  }
}
