import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Autofocus } from '../keyboard/autofocus';

/** Stands in for a question until the engine has checked a position. Its content shows the progress. */
@Component({
  selector: 'app-waiting-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, RouterLink],
  host: { class: 'panel' },
  template: `
    <div class="panel-body">
      <h2 tabindex="-1" appAutofocus>Getting your question ready</h2>
      <ng-content />
      <p>{{ message() }}</p>
      <p class="small soft">The question opens by itself, and the clock starts only then.</p>
    </div>
    <div class="panel-actions"><a class="button" [routerLink]="exit()">Come back later</a></div>
  `,
})
export class WaitingPanel {
  readonly message = input.required<string>();
  readonly exit = input.required<string>();
}
