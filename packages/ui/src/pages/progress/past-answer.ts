import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { PastAnswer } from '@chessdrills/contracts/http';
import type { Focus } from '@chessdrills/drills';
import { Thumbnail } from '../../board/thumbnail';
import { Icon } from '../../icon/icon';
import { isRightOrWrong } from '../../sitting/right-or-wrong';
import { SecondsPipe } from '../../time/seconds';
import { WhenPipe } from '../../time/when';
import { trackName } from './measures';

const FOCUS_NAMES: Record<Focus, string> = {
  misses: 'retry',
  weakSpot: 'weak spot',
  position: 'your position',
  cards: 'your games',
  myLevel: 'your level',
  set: 'in a set',
};

function verdictOn({ drill, error, timedOut }: PastAnswer): string {
  if (timedOut) return 'Out of time';
  if (isRightOrWrong(drill)) return error ? 'Wrong' : 'Right';
  return error ? `Off by ${error}` : 'Perfect';
}

@Component({
  selector: 'app-past-answer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, RouterLink, SecondsPipe, Thumbnail, WhenPipe],
  host: { class: 'card' },
  template: `
    @let past = answer();
    @let missed = past.error > 0 || past.timedOut;
    <div class="stack tight">
      <h3>{{ title() }}</h3>
      <p class="row small">
        <span class="tag" [class]="missed ? 'warn' : 'brand'">
          <app-icon [name]="missed ? 'cross' : 'tick'" /> {{ verdict() }}
        </span>
        {{ past.millis / 1000 | seconds }}
        @if (past.slow && !past.timedOut) {
          <span class="tag"><app-icon name="clock" /> Slow</span>
        }
      </p>
      <p class="small">{{ past.recap }}</p>
      <p class="row small">
        <time class="soft" [attr.datetime]="past.time">{{ past.time | when }}</time>
        <a routerLink="/board" [queryParams]="{ fen: past.fen, side: side() }">Open on the board</a>
      </p>
    </div>
    <app-thumbnail [fen]="past.fen" [marked]="past.right" [wrong]="past.wrong" [orientation]="side() ?? 'white'" />
  `,
  styles: `
    :host {
      display: grid;
      grid-template: 'board words' / clamp(112px, 15vw, 152px) minmax(0, 1fr);
      align-items: center;
      gap: clamp(0.75rem, 2vw, 1.25rem);
      padding: 12px;
    }
    app-thumbnail {
      grid-area: board;
    }
    h3 {
      font-size: 1.0625rem;
    }
    .row {
      gap: 0 0.6rem;
    }
  `,
})
export class PastAnswerCard {
  readonly answer = input.required<PastAnswer>();

  protected readonly verdict = computed(() => verdictOn(this.answer()));
  protected readonly title = computed(() => {
    const { track, focus } = this.answer();
    const name = trackName(track);
    if (!focus) return name;
    return name.endsWith('?') ? `${name} (${FOCUS_NAMES[focus]})` : `${name}, ${FOCUS_NAMES[focus]}`;
  });
  /** In the drills that are played from one side. */
  protected readonly side = computed(() => {
    const { drill, fen } = this.answer();
    if (drill !== 'safe' && drill !== 'threat' && drill !== 'mistake') return undefined;
    return fen.includes(' b ') ? 'black' : 'white';
  });
}
