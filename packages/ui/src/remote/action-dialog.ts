import {
  booleanAttribute,
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  DOCUMENT,
  inject,
  input,
  output,
  signal,
  viewChild,
  type ElementRef,
  type OnDestroy,
} from '@angular/core';
import type { ApiRequest } from '../api/request';
import { Notice } from '../notice/notice';
import { Change } from './change';
import { submittedFields, type Fields } from './fields';

/** A button that asks before it changes something. The content explains, and may hold named fields. */
@Component({
  selector: 'app-action-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice],
  template: `
    <button #opener type="button" class="button compact" [class.primary]="primary()" (click)="open()">
      {{ label() }}…
      @if (subject()) {
        <span class="visually-hidden">{{ subject() }}</span>
      }
    </button>
    <dialog #dialog class="card" [attr.aria-label]="heading()" (close)="shown.set(dialog.open)">
      <form class="stack" (submit)="submit($event)">
        @if (shown()) {
          <h2>{{ heading() }}</h2>
          <ng-content />
          @if (reason(); as need) {
            <label class="field">
              <span>{{ need === 'optional' ? 'Reason (optional)' : 'Reason' }}</span>
              <input name="reason" maxlength="500" autocomplete="off" [required]="need === 'required'" />
              <small>It goes to the audit log. Members can download the entries about them.</small>
            </label>
          }
          @if (change.failure(); as failure) {
            <app-notice [failure]="failure" />
          }
          <div class="row actions">
            <button type="button" class="button" (click)="dialog.close()">Cancel</button>
            <button class="button" [class]="danger() ? 'danger' : 'primary'" [attr.aria-disabled]="change.busy()">
              {{ change.busy() ? 'One moment…' : (confirm() ?? label()) }}
            </button>
          </div>
        }
      </form>
    </dialog>
  `,
  styles: `
    :host {
      display: inline-flex;
    }
    .actions > * {
      flex: 1;
    }
  `,
})
export class ActionDialog<Result = unknown> implements OnDestroy {
  readonly label = input.required<string>();
  /** Tells like buttons in a list apart, for screen readers. */
  readonly subject = input<string>();
  readonly heading = input.required<string>();
  /** The confirming button's words, if not the label's. */
  readonly confirm = input<string>();
  /** Adds a field named `reason`. */
  readonly reason = input<'required' | 'optional'>();
  readonly danger = input(false, { transform: booleanAttribute });
  readonly primary = input(false, { transform: booleanAttribute });
  readonly request = input.required<(fields: Fields) => ApiRequest<Result>>();
  readonly done = output<Result>();

  protected readonly change = new Change();
  protected readonly shown = signal(false);
  private readonly page = inject(DOCUMENT);
  private readonly view = inject(ChangeDetectorRef);
  private readonly opener = viewChild<ElementRef<HTMLElement>>('opener');
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');
  private changed = false;

  /** The change may take its own button away, and the keyboard must not be left nowhere. */
  ngOnDestroy(): void {
    const lost = [this.opener()?.nativeElement, this.page.body].includes(this.page.activeElement as HTMLElement);
    if (this.changed && lost) this.page.querySelector('main')?.focus({ preventScroll: true });
  }

  protected open(): void {
    this.change.failure.set(null);
    this.shown.set(true);
    // The fields must be there now, for the dialog to focus the first.
    this.view.detectChanges();
    const dialog = this.dialog().nativeElement;
    // A warning that was accepted, and then cancelled, must be accepted again.
    for (const box of dialog.querySelectorAll<HTMLInputElement>('[type=checkbox][required]')) box.checked = false;
    dialog.showModal();
  }

  protected async submit(event: Event): Promise<void> {
    const form = event.target as HTMLFormElement;
    const result = await this.change.send(this.request()(submittedFields(event)));
    if (!result) return;
    this.changed = true;
    form.reset();
    this.dialog().nativeElement.close();
    this.done.emit(result.value);
  }
}
