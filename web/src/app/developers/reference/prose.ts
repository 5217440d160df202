import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** Text in which backticks mark code. Nothing else in it is markup. */
@Component({
  selector: 'app-prose',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (part of parts(); track $index) {
      @if ($odd) {
        <code>{{ part }}</code>
      } @else {
        <span>{{ part }}</span>
      }
    }
  `,
  styleUrls: ['../code.css', './prose.css'],
})
export class Prose {
  readonly text = input.required<string>();
  protected readonly parts = computed(() => this.text().split(/`([^`]+)`/));
}
