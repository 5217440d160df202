import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { IssuedKey } from '@chessdrills/contracts/http';
import { CopyButton } from '@chessdrills/ui/clipboard/copy-button';

@Component({
  selector: 'app-issued-key-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyButton],
  host: { class: 'card stack' },
  template: `
    <label class="field">
      <span>
        Your new key, <bdi>{{ issued().key.name }}</bdi>
      </span>
      <input #field readonly spellcheck="false" [value]="issued().secret" (focus)="field.select()" />
    </label>
    <p><strong>Copy it now: it is not shown again.</strong> Keep it as you would a password.</p>
    <div class="row apart">
      <app-copy-text primary subject="the key" [text]="issued().secret" />
      <ng-content />
    </div>
  `,
  styles: `
    :host {
      border-color: var(--brand);
    }
    .field input {
      font-family: ui-monospace, monospace;
    }
  `,
})
export class IssuedKeyCard {
  readonly issued = input.required<IssuedKey>();
  private readonly field = viewChild.required<ElementRef<HTMLElement>>('field');

  constructor() {
    afterRenderEffect(() => {
      this.issued();
      this.field().nativeElement.focus();
    });
  }
}
