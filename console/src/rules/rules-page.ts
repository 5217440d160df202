import { ChangeDetectionStrategy, Component } from '@angular/core';
import { LISTS } from '@chessdrills/drills';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { RulesForm } from './rules-form';
import { RulesHistory } from './rules-history';

@Component({
  selector: 'app-rules-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [QueryStatus, RulesForm, RulesHistory],
  host: { class: 'stack' },
  template: `
    <h1>List rules</h1>
    <p class="soft">
      Efficiency is mean time plus mean error times the penalty. A change applies at once to every record, earlier
      answers and personal bests too, and changing it back loses nothing. Practice uses the normal penalty.
    </p>
    <app-query-status [of]="rules" />
    @if (rules.value(); as rules) {
      @for (list of lists; track list) {
        <app-rules-form [list]="list" [current]="rules[list]" />
      }
      <app-rules-history />
    }
  `,
})
export default class RulesPage {
  protected readonly lists = LISTS;
  protected readonly rules = query(() => request('GET /admin/rules'));
}
