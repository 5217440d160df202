import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { DrillName, SittingSummary } from '@chessdrills/contracts/http';
import { Fact } from '../fact/fact';
import { Autofocus } from '../keyboard/autofocus';
import { MainAction } from '../keyboard/main-action';
import { Icon } from '../icon/icon';
import { SecondsPipe } from '../time/seconds';
import { RatingChangeText } from './rating-change';
import { isRightOrWrong } from './right-or-wrong';
import { scoresOf } from './scores';

@Component({
  selector: 'app-summary-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, Fact, Icon, MainAction, RatingChangeText, RouterLink, SecondsPipe],
  host: { class: 'panel' },
  template: `
    <div class="panel-body">
      <h2 tabindex="-1" appAutofocus>Sitting complete</h2>
      <dl class="stats">
        <div [appFact]="rightOrWrong() ? 'Right' : 'Perfect'">{{ summary().perfect }} of {{ length() }}</div>
        <div appFact="Mean time">{{ summary().meanSeconds | seconds }}</div>
        @if (summary().points; as points) {
          <div appFact="Mean points">{{ (points.total / length()).toFixed(1) }}</div>
        } @else if (!rightOrWrong()) {
          <div appFact="Mean error">{{ summary().meanError.toFixed(1) }}</div>
        }
      </dl>
      @if (summary().rating; as rating) {
        <p class="rating">
          <span class="eyebrow">{{ rating.provisional ? 'Provisional rating' : 'Rating' }}</span>
          <span class="figure">{{ rating.rating }}</span>
          <app-rating-change class="tag" [class.brand]="rating.change > 0" [rating]="rating" />
        </p>
      }
      @if (scores().length) {
        <div class="scores">
          @for (score of scores(); track score.label) {
            <div class="score" [class.best]="score.best">
              <p class="eyebrow">{{ score.label }}</p>
              <p class="figure">{{ score.figure }}</p>
              @if (score.best) {
                <p class="tag mark"><app-icon name="star" /> Personal best</p>
              }
              @if (score.previous !== null) {
                <p class="small soft">{{ score.best ? 'Was' : 'Personal best' }} {{ score.previous }}</p>
              }
            </div>
          }
        </div>
      }
      @if (summary().scores.length) {
        <p class="small soft">Efficiency is your mean time plus a penalty for errors. Lower is better.</p>
      }
      <ng-content />
    </div>
    <div class="panel-actions">
      <a class="button" [routerLink]="exit()">Done</a>
      <button type="button" class="button primary" (appMainAction)="again.emit()">
        Another sitting <kbd class="with-keyboard" aria-hidden="true">Enter</kbd>
      </button>
    </div>
  `,
  styles: `
    .scores {
      display: flex;
      gap: 0.5rem;
    }
    .score {
      display: grid;
      flex: 1 1 0;
      align-content: start;
      justify-items: center;
      gap: 0.3rem;
      padding: 1rem 0.5rem;
      border-radius: 14px;
      background: var(--well);
    }
    .best {
      background: var(--mark-wash);
    }
    .figure {
      font-size: 2.25rem;
    }
    .stats > * {
      flex: 0 0 auto;
      min-width: 30%;
    }
    .stats {
      justify-content: start;
    }
    .rating {
      display: flex;
      align-items: center;
      gap: 0.6rem;
      padding: 0.5rem 1rem;
      border-radius: 14px;
      background: var(--well);
    }
    .rating .figure {
      margin-left: auto;
      font-size: 1.75rem;
    }
    .rating .tag:not(.brand) {
      background: var(--card);
    }
  `,
})
export class SummaryPanel {
  readonly drill = input.required<DrillName>();
  readonly summary = input.required<SittingSummary>();
  readonly length = input.required<number>();
  readonly exit = input.required<string>();
  readonly again = output();

  protected readonly rightOrWrong = computed(() => isRightOrWrong(this.drill()));
  protected readonly scores = computed(() => scoresOf(this.summary()));
}
