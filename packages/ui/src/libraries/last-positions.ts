import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** In a dialog: the box that must be ticked to leave players without positions. It shows only when that would be so. */
@Component({
  selector: 'app-last-positions',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[hidden]': '!uses()' },
  template: `
    @if (uses()) {
      <label class="check">
        <input type="checkbox" name="evenIfLast" required />
        <strong
          >No other library has positions for {{ uses() }}. I understand that players will get no questions
          there.</strong
        >
      </label>
    }
  `,
})
export class LastPositions {
  readonly ranked = input(false);
  readonly practice = input(false);

  protected readonly uses = computed(() =>
    [this.ranked() && 'ranked play', this.practice() && 'practice'].filter(Boolean).join(' or '),
  );
}
