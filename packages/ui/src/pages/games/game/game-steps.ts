import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Icon } from '../../../icon/icon';
import { isPlainKey } from '../../../keyboard/keys';
import { markedMove } from '../words';
import type { GameCursor } from './game-cursor';

/** The buttons and keys that step through a game, and from mistake to mistake. */
@Component({
  selector: 'app-game-steps',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { role: 'group', 'aria-label': 'Step through the game', '(document:keydown)': 'onKey($event)' },
  template: `
    @let at = cursor();
    <div class="steps">
      <button type="button" class="button" aria-label="Start of the game" (click)="at.goTo(0)">
        <app-icon name="first" />
      </button>
      <button type="button" class="button" aria-label="Previous move" (click)="at.stepBy(-1)">
        <app-icon name="previous" />
      </button>
      <p aria-hidden="true" [class.aside]="at.aside()">{{ name() }}</p>
      <button type="button" class="button" aria-label="Next move" (click)="at.stepBy(1)">
        <app-icon name="next" />
      </button>
      <button type="button" class="button" aria-label="End of the game" (click)="at.goTo(at.line().length - 1)">
        <app-icon name="last" />
      </button>
    </div>
    @if (at.mistakes().length) {
      <div class="steps jumps">
        <button
          type="button"
          class="button"
          [attr.aria-disabled]="!at.previousMistake()"
          (click)="jump(at.previousMistake())"
        >
          Previous mistake
        </button>
        <button type="button" class="button" [attr.aria-disabled]="!at.nextMistake()" (click)="jump(at.nextMistake())">
          Next mistake
        </button>
      </div>
    }
    <p class="visually-hidden" aria-live="polite">{{ spoken() }}</p>
  `,
  styles: `
    :host {
      position: relative;
      display: grid;
      gap: 6px;
    }
    .steps {
      display: flex;
      align-items: center;
      gap: 6px;
    }
    .button {
      width: 48px;
      min-height: 42px;
      padding: 0;
    }
    .jumps .button,
    .steps p {
      flex: 1;
    }
    .steps p {
      font-weight: 700;
      text-align: center;
    }
    .aside {
      color: var(--brand);
      font-style: italic;
    }
  `,
})
export class GameSteps {
  readonly cursor = input.required<GameCursor>();

  private readonly shownMistake = computed(() => (this.cursor().aside() ? undefined : this.cursor().mistake()));
  protected readonly name = computed(() => {
    const mistake = this.shownMistake();
    return mistake ? markedMove(mistake) : this.cursor().frame().name;
  });
  protected readonly spoken = computed(() => {
    const [{ name }, mistake] = [this.cursor().frame(), this.shownMistake()];
    return mistake ? `${name}, a ${mistake.severity}. ${mistake.reason}` : name;
  });

  protected jump(mistake: { ply: number } | undefined): void {
    if (mistake) this.cursor().goTo(mistake.ply);
  }

  protected onKey(event: KeyboardEvent): void {
    const at = this.cursor();
    const actions: Partial<Record<string, () => void>> = {
      arrowleft: () => at.stepBy(-1),
      arrowright: () => at.stepBy(1),
      home: () => at.goTo(0),
      end: () => at.goTo(at.line().length - 1),
      escape: () => at.goTo(),
      p: () => this.jump(at.previousMistake()),
      n: () => this.jump(at.nextMistake()),
    };
    const action = actions[event.key.toLowerCase()];
    if (!action || !isPlainKey(event) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    action();
  }
}
