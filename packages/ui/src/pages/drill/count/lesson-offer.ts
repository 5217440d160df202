import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { VerdictOf } from '@chessdrills/contracts/http';
import { IDEA_NOUNS, IDEAS } from '@chessdrills/drills';
import { Store } from '@ngrx/store';
import { session } from '../../../session/session.reducer';

/** A question at the player's own level can bring any idea. This offers the hardest unread one, of the missed squares if any. */
@Component({
  selector: 'app-lesson-offer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  host: { class: 'contents' },
  template: `
    @if (unread(); as idea) {
      <p class="small">
        New to {{ nouns[idea] }}? <a [routerLink]="['/lessons', idea]" [queryParams]="params">See the lesson</a>
      </p>
    }
  `,
  styles: `
    p {
      padding: 0.5rem 0.75rem;
      border-radius: 10px;
      background: var(--brand-wash);
    }
  `,
})
export class LessonOffer {
  readonly solution = input.required<VerdictOf<'count'>['solution']>();

  private readonly preferences = inject(Store).selectSignal(session.selectPreferences);
  protected readonly nouns = IDEA_NOUNS;
  protected readonly params = { from: 'explanation', back: inject(Router).url.split('?')[0] };
  protected readonly unread = computed(() => {
    const missed = this.solution().filter(({ white, black, given }) => given.white !== white || given.black !== black);
    const met = (missed.length > 0 ? missed : this.solution()).flatMap(({ ideas }) => ideas);
    return IDEAS.filter((idea) => met.includes(idea) && !this.preferences().lessonsSeen.includes(idea)).at(-1);
  });
}
