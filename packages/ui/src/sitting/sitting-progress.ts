import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** A segment for each question. A miss is hollow as well as rust. */
@Component({
  selector: 'app-sitting-progress',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    role: 'progressbar',
    'aria-label': 'Sitting',
    'aria-valuemin': '0',
    '[attr.aria-valuemax]': 'segments().length',
    '[attr.aria-valuenow]': 'errors().length',
    '[attr.aria-valuetext]': 'text()',
  },
  template: `
    @for (segment of segments(); track $index) {
      <span [class]="segment"></span>
    }
  `,
  styles: `
    :host {
      display: flex;
      gap: min(3px, 1%);
    }
    span {
      flex: 1;
      height: 8px;
      border-radius: 4px;
      background: var(--line);
    }
    .perfect {
      background: var(--brand);
    }
    .miss {
      background: transparent;
      box-shadow: inset 0 0 0 2px var(--miss);
    }
    .current {
      background: var(--mark);
    }
  `,
})
export class SittingProgress {
  readonly errors = input.required<readonly number[]>();
  readonly length = input.required<number>();
  readonly asking = input.required<boolean>();

  protected readonly segments = computed(() =>
    Array.from({ length: this.length() }, (_, i) => {
      const error = this.errors()[i];
      if (error !== undefined) return error === 0 ? 'perfect' : 'miss';
      return this.asking() && i === this.errors().length ? 'current' : '';
    }),
  );

  protected readonly text = computed(() => {
    const perfect = this.errors().filter((error) => error === 0).length;
    return `${this.errors().length} of ${this.length()} answered, ${perfect} perfect`;
  });
}
