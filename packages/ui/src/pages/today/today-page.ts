import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Store } from '@ngrx/store';
import { request } from '../../api/request';
import { session } from '../../session/session.reducer';
import { MixedSitting } from '../../sitting/mixed/mixed-sitting';
import { TodayEnding } from './today-ending';
import { ownTimeZone } from '../../today/today-plan';

/** Starts or resumes the day's session at once, or shows its summary if it is done. */
@Component({
  selector: 'app-today-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MixedSitting, TodayEnding],
  template: `
    <app-mixed-sitting #sitting heading="Today" exit="/home" [source]="source()">
      <ng-template><app-today-ending (again)="sitting.startAgain(asking(true))" /></ng-template>
    </app-mixed-sitting>
  `,
})
export default class TodayPage {
  private readonly preferences = inject(Store).selectSignal(session.selectPreferences);
  protected readonly source = computed(() => this.asking(false));

  protected asking(again: boolean) {
    const body = { timeZone: ownTimeZone(), minutes: this.preferences().todayMinutes, again };
    return request('POST /today/questions', { body });
  }
}
