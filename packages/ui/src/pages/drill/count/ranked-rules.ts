import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TIME_LIMIT_MILLIS, type ListChoice, type Preferences } from '@chessdrills/drills';
import { listOptions } from '../../../lists/list-names';
import { ClockRule } from '../../../sitting/clock-rule';
import { Choice } from '../../../forms/choice';
import { Icon } from '../../../icon/icon';

/** Before a ranked question: the lists that it is for, and what it can cost. */
@Component({
  selector: 'app-ranked-rules',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, ClockRule, Icon, RouterLink],
  host: { class: 'contents' },
  template: `
    @if (!questionOpen()) {
      <h2>{{ preferences().rankedRulesSeen ? 'Ready when you are' : 'Before your first ranked question' }}</h2>
      <app-choice
        label="Play this sitting for"
        [options]="options"
        [value]="lists()"
        (chosen)="listsChosen.emit($event)"
      />
    }
    <ul class="points">
      <li><app-icon name="clock" /><app-clock-rule [cost]="cost" /></li>
      <li>
        <app-icon name="book" />
        <span>
          <strong>Three ideas appear:</strong>&ngsp;<a routerLink="/lessons/direct" [queryParams]="andBack"
            >direct attackers</a
          >, <a routerLink="/lessons/xray" [queryParams]="andBack">batteries and x-rays</a>, and
          <a routerLink="/lessons/pin" [queryParams]="andBack">pins</a>.
        </span>
      </li>
    </ul>
    @if (!questionOpen()) {
      <p class="small soft">
        Just warming up? <a [routerLink]="['/drill/level', preferences().level]">Practise instead</a>, for no list.
      </p>
    }
  `,
  styles: `
    .points {
      font-size: 0.9375rem;
    }
  `,
})
export class RankedRules {
  readonly questionOpen = input.required<boolean>();
  readonly lists = input.required<ListChoice | null>();
  readonly preferences = input.required<Pick<Preferences, 'level' | 'rankedRulesSeen'>>();
  readonly listsChosen = output<ListChoice>();

  protected readonly andBack = { from: 'ranked' };
  protected readonly options = listOptions<ListChoice>('both', 'normal', 'blitz');
  protected readonly cost = `${TIME_LIMIT_MILLIS / 1000} s and all zeros`;
}
