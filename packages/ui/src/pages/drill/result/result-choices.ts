import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { PlayerRecord } from '@chessdrills/contracts/http';
import { DISTANCES, POINTS, type Distance, type ListChoice } from '@chessdrills/drills';
import { IS_PRACTICE_APP } from '../../../practice-data/is-practice-app';
import { ClockRule } from '../../../sitting/clock-rule';
import { Choice, type Option } from '../../../forms/choice';
import { Icon } from '../../../icon/icon';
import { pointsText } from './result-words';

/** Before a sitting: how far from the end, what it is played for, and what that can cost. */
@Component({
  selector: 'app-result-choices',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, ClockRule, Icon, RouterLink],
  host: { class: 'contents' },
  template: `
    @if (!record()?.openRanked) {
      <h2>How did the game end?</h2>
      <app-choice
        label="Moves before the end"
        [options]="distances"
        [value]="distance()"
        (chosen)="distanceChosen.emit($event)"
      />
      @if (rankable()) {
        <app-choice label="Play this sitting for" [options]="stakes" [value]="ranked()" (chosen)="choose($event)" />
      }
    }
    <ul class="points">
      <li>
        <app-icon name="star" />
        <span>
          <strong>The right winner earns {{ pointsText(points.winner) }},</strong> and a right draw {{ points.draw }}.
          Each result comes up equally often.
          @if (best() !== undefined) {
            Your best sitting earned {{ best() }}.
          }
        </span>
      </li>
      @if (ranked()) {
        <li><app-icon name="clock" /><app-clock-rule cost="0 points" /></li>
      }
    </ul>
    @if (ranked()) {
      <p class="small soft">These guesses count in the table until you reset {{ resets[lists() ?? 'both'] }}.</p>
    } @else if (onLibrary()) {
      <p class="small soft">A library of your choice is for practice, not the points table.</p>
    } @else if (record() && !rankable() && !isPracticeApp) {
      <p class="small soft">
        This is practice. <a routerLink="/membership">Members</a> can play for the points tables.
      </p>
    }
  `,
  styles: `
    .points {
      font-size: 0.9375rem;
    }
  `,
})
export class ResultChoices {
  readonly record = input.required<PlayerRecord | null>();
  readonly distance = input.required<Distance>();
  readonly lists = input.required<ListChoice | null>();
  readonly onLibrary = input.required<boolean>();
  readonly rankable = input.required<boolean>();
  readonly distanceChosen = output<Distance>();
  readonly listsChosen = output<ListChoice>();

  protected readonly isPracticeApp = inject(IS_PRACTICE_APP);
  protected readonly points = POINTS;
  protected readonly pointsText = pointsText;
  protected readonly resets = { both: 'both lists', normal: 'the normal list', blitz: 'the blitz list', none: '' };
  protected readonly distances = DISTANCES.map((value) => ({ value, label: `${value} moves` }));
  protected readonly stakes: Option<boolean>[] = [
    { value: true, label: 'Points table' },
    { value: false, label: 'Practice' },
  ];
  protected readonly ranked = computed(() => (this.lists() ? this.lists() !== 'none' : null));
  protected readonly best = computed(() => this.record()?.bestPoints[`result${this.distance()}`]);

  protected choose(ranked: boolean): void {
    const saved = this.record()?.defaultLists ?? 'both';
    if (!ranked) this.listsChosen.emit('none');
    else this.listsChosen.emit(saved === 'none' ? 'both' : saved);
  }
}
