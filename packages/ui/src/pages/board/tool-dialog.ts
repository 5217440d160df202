import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  type ElementRef,
  inject,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { Icon } from '../../icon/icon';

/** A button, and the dialog that it opens. */
@Component({
  selector: 'app-tool-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  template: `
    <button type="button" class="button" (click)="open()">{{ label() }}…</button>
    <dialog #dialog class="card" [attr.aria-label]="heading()" (close)="shown.set(dialog.open)">
      @if (shown()) {
        <div class="stack">
          <h2>{{ heading() }}</h2>
          <ng-content />
        </div>
        <button type="button" class="button quiet compact close" aria-label="Close" (click)="close()">
          <app-icon name="cross" />
        </button>
      }
    </dialog>
  `,
  styles: `
    :host {
      display: flex;
      flex: 1;
    }
    h2 {
      padding-right: 2.5rem;
    }
    .close {
      position: absolute;
      top: 12px;
      right: 8px;
    }
  `,
})
export class ToolDialog {
  readonly label = input.required<string>();
  readonly heading = input.required<string>();
  readonly shown = signal(false);

  private readonly view = inject(ChangeDetectorRef);
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');

  open(): void {
    this.shown.set(true);
    // The fields must be there now, for the dialog to focus the first.
    this.view.detectChanges();
    this.dialog().nativeElement.showModal();
  }

  close(): void {
    this.dialog().nativeElement.close();
  }
}
