import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { SetDetails } from '@chessdrills/contracts/http';
import { CopyButton } from '@chessdrills/ui/clipboard/copy-button';

@Component({
  selector: 'app-set-link',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyButton],
  host: { class: 'card stack' },
  template: `
    <label class="field">
      <span>Link to send</span>
      <input #field readonly [value]="url()" (focus)="field.select()" />
      <small>Anyone who has it can play, with a free account. Only their first attempt counts.</small>
    </label>
    <div class="row">
      @if (canShare) {
        <button type="button" class="button compact primary" (click)="share()">Share…</button>
      }
      <app-copy-text subject="the link" [text]="url()" [primary]="!canShare" />
    </div>
  `,
  styles: ':host { --gap: 0.75rem; }',
})
export class SetLink {
  readonly set = input.required<SetDetails>();

  protected readonly canShare = 'share' in navigator;
  protected readonly url = computed(() => new URL(`/sets/${this.set().id}`, location.href).href);

  protected share(): void {
    // Closing the device's menu rejects too, and the link can still be copied.
    navigator.share({ title: this.set().title, url: this.url() }).catch(() => undefined);
  }
}
