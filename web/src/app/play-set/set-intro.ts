import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { NAMES_IN_A_SET, SET_RULES } from '@chessdrills/content/set-words';
import type { SetDetails } from '@chessdrills/contracts/http';
import { Icon } from '@chessdrills/ui/icon/icon';
import { CountPipe } from '@chessdrills/ui/numbers/quantities';
import { WhenPipe } from '@chessdrills/ui/time/when';

/** What a player must know before the first question, and the way in. */
@Component({
  selector: 'app-set-intro',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, Icon, RouterLink, WhenPipe],
  host: { class: 'card stack' },
  templateUrl: './set-intro.html',
  styles: `
    :host {
      gap: 1.25rem;
    }
    .drills {
      gap: 0.4rem;
      margin-top: 0.2rem;
    }
    .tag {
      font-size: 0.8125rem;
    }
  `,
})
export class SetIntro {
  readonly set = input.required<SetDetails>();
  readonly isVisitor = input.required<boolean>();

  protected readonly rules = SET_RULES;
  protected readonly drills = computed(() => [...new Set(this.set().drills)].map((drill) => NAMES_IN_A_SET[drill]));
  protected readonly isOverdue = computed(() => Date.parse(this.set().due ?? '') < Date.now());
}
