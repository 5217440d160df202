import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  inject,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { ResetLink } from '@chessdrills/contracts/http';
import { CopyButton } from '@chessdrills/ui/clipboard/copy-button';
import { WhenPipe } from '@chessdrills/ui/time/when';

@Component({
  selector: 'app-issued-link',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyButton, WhenPipe],
  host: { class: 'card stack' },
  template: `
    <label class="field">
      <span>Password-reset link</span>
      <input #field readonly [value]="url()" (focus)="field.select()" />
    </label>
    <p>Give it to the member now: it is not shown again. It works once, until {{ link().expiresAt | when }}.</p>
    <app-copy-text primary subject="link" [text]="url()" />
  `,
  styles: `
    :host {
      border-color: var(--brand);
    }
  `,
})
export class IssuedLink {
  readonly link = input.required<ResetLink>();

  private readonly page = inject(DOCUMENT);
  private readonly field = viewChild.required<ElementRef<HTMLElement>>('field');
  protected readonly url = computed(() => new URL(this.link().url, this.page.baseURI).href);

  constructor() {
    afterRenderEffect(() => {
      this.link();
      this.field().nativeElement.focus();
    });
  }
}
