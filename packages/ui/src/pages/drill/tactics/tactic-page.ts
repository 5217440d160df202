import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { TacticDrill } from '@chessdrills/content/course/tactic-levels';
import { tacticLevelOf } from '@chessdrills/drills';
import { LevelChoice } from './level-choice';
import { TacticSitting } from './tactic-sitting';

/** "Safe or not?" or "What's the threat?": a sitting if the address says of what, and otherwise the choice of one. */
@Component({
  selector: 'app-tactic-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LevelChoice, TacticSitting],
  template: `
    @if (offered(); as focus) {
      <app-tactic-sitting [drill]="drill()" [focus]="focus" />
    } @else if (chosen() || level() === 'all') {
      <app-tactic-sitting [drill]="drill()" [level]="chosen()" [library]="library() || undefined" />
    } @else {
      <app-level-choice [drill]="drill()" [library]="library() || undefined" />
    }
  `,
})
export class TacticPage {
  readonly drill = input.required<TacticDrill>();
  /** From the address: 1 to 3 or `all`, the one library to practise on, or a focus. */
  readonly level = input<string>();
  readonly library = input<string>();
  readonly focus = input<string>();

  protected readonly offered = computed((): 'misses' | 'weakSpot' | 'cards' | undefined => {
    const focus = this.focus();
    return focus === 'misses' || focus === 'weakSpot' || (focus === 'cards' && this.drill() === 'safe')
      ? focus
      : undefined;
  });
  protected readonly chosen = computed(() => tacticLevelOf(Number(this.level())));
}
