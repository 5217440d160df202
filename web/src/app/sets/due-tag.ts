import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { WhenPipe } from '@chessdrills/ui/time/when';

@Component({
  selector: 'app-due-tag',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [WhenPipe],
  host: { class: 'tag' },
  template: `{{ isPast() ? 'Was due' : 'Due' }} {{ due() | when: 'day' }}`,
})
export class DueTag {
  readonly due = input.required<string>();

  protected readonly isPast = computed(() => Date.parse(this.due()) < Date.now());
}
