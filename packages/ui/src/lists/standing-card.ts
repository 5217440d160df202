import { booleanAttribute, ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatProgressBar } from '@angular/material/progress-bar';
import { RouterLink } from '@angular/router';
import type { ListStanding } from '@chessdrills/contracts/http';
import { Fact } from '../fact/fact';
import { SecondsPipe } from '../time/seconds';
import { keptOff } from './kept-off';

/** A player's score on one list, and their rank or what keeps them off it. Dashes hold its shape while it loads. */
@Component({
  selector: 'app-standing-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Fact, MatProgressBar, RouterLink, SecondsPipe],
  host: { class: 'card', role: 'group', '[attr.aria-label]': 'label()', '[attr.aria-busy]': '!ranking()' },
  template: `
    @let own = ranking()?.own;
    <div class="row apart">
      <p class="eyebrow">{{ label() }}</p>
      @if (own?.rank; as rank) {
        <span class="tag mark">Rank {{ rank }} of {{ ranking()?.total }}</span>
      } @else if (keptOff()[0]; as reason) {
        <span class="tag" [class.warn]="reason.isPenalty">{{ reason.tag }}</span>
      } @else {
        <span class="tag">{{
          !own ? 'Loading…' : ranking()?.edition?.finished ? 'Not listed' : 'Not listed yet'
        }}</span>
      }
    </div>
    <p>
      <span class="figure">{{ own?.efficiency | seconds: 2 }}</span>
      <span class="unit soft"> efficiency</span>
    </p>
    <dl class="stats">
      <div appFact="Mean time">{{ own?.meanSeconds | seconds }}</div>
      <div appFact="Mean error">{{ own?.meanError?.toFixed(2) ?? '–' }}</div>
      <div appFact="Answers">{{ own?.answers ?? '–' }}</div>
    </dl>
    @if (own?.struckAnswers; as struck) {
      <p class="small">
        An operator has struck {{ struck }} {{ struck === 1 ? 'answer, which does' : 'answers, which do' }} not count
        here.
      </p>
    }
    @if (own?.delayed && !observed()) {
      <p class="small">Your latest play is kept, but is missing from this score until an operator acts.</p>
    }
    @if (wanting(); as wanting) {
      <div class="stack tight small">
        @for (reason of keptOff(); track reason.tag) {
          <p>{{ reason.text }}</p>
        }
        @if (wanting.fellShort) {
          <p>
            A place in this month took {{ own?.answersNeeded }} answers, with a mean error of at most
            {{ ranking()?.rules?.maxMeanError }}.
          </p>
        }
        @if (wanting.answers) {
          <mat-progress-bar aria-label="Answers towards being listed" [value]="wanting.percent" />
          <p>{{ wanting.answers }} more {{ wanting.answers === 1 ? 'answer' : 'answers' }} to be listed.</p>
          @if (wanting.isRaised) {
            <p class="soft">After repeated resets, it takes {{ own?.answersNeeded }} in all.</p>
          }
        }
        @if (wanting.accuracy) {
          <p>Bring your mean error down to {{ ranking()?.rules?.maxMeanError }} or less.</p>
        }
        @if (wanting.membership) {
          <p>Only members are listed. <a routerLink="/membership">Become a member</a></p>
        }
      </div>
    }
    <ng-content />
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      gap: 0.75rem;
    }
    .unit {
      margin-left: 0.25rem;
    }
    .figure {
      font-size: 2.25rem;
    }
  `,
})
export class StandingCard {
  readonly label = input.required<string>();
  readonly ranking = input.required<ListStanding | null>();
  /** It is someone else's, so it gives no advice. */
  readonly observed = input(false, { transform: booleanAttribute });

  protected readonly keptOff = computed(() => keptOff(this.ranking()?.own?.missing));
  protected readonly wanting = computed(() => {
    const ranking = this.ranking();
    if (!ranking?.own?.missing.length || this.observed()) return null;
    const { own, rules, edition } = ranking;
    if (edition?.finished) return { fellShort: own.missing.includes('answers') || own.missing.includes('accuracy') };
    return {
      // More answers would not list a player who is kept off.
      answers: this.keptOff().some(({ isPenalty }) => isPenalty) ? 0 : Math.max(0, own.answersNeeded - own.answers),
      percent: (own.answers / own.answersNeeded) * 100,
      isRaised: own.answersNeeded > rules.minAnswers,
      accuracy: own.missing.includes('accuracy'),
      membership: own.missing.includes('membership'),
    };
  });
}
