import { ChangeDetectionStrategy, Component } from '@angular/core';
import { REVIEW_ALLOWANCE } from '@chessdrills/drills/review/limits';
import { Icon } from '../icon/icon';

@Component({
  selector: 'app-benefits',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { class: 'card stack' },
  template: `
    <h2>What members get</h2>
    <ul class="points">
      @for (point of points; track point.title) {
        <li>
          <app-icon name="tick" />
          <p>
            <strong>{{ point.title }}</strong> {{ point.text }}
          </p>
        </li>
      }
    </ul>
  `,
})
export class Benefits {
  protected readonly points = [
    {
      title: 'All your games reviewed.',
      text: `${REVIEW_ALLOWANCE.aDayForMember} a day in place of ${REVIEW_ALLOWANCE.aDay}, with their mistakes explained and ready to drill.`,
    },
    { title: 'Two lists.', text: 'Normal rewards accuracy, and blitz rewards speed.' },
    { title: 'Your choice.', text: 'Play each sitting for both lists, one or neither.' },
    { title: 'A fresh start.', text: 'Reset your record whenever you have outgrown it.' },
  ];
}
