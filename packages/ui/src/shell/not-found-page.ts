import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';

@Component({
  selector: 'app-not-found-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  host: { class: 'page narrow' },
  template: `
    <h1>Off the board</h1>
    <p class="soft">There is no page at this address.</p>
    <p><a class="button primary" routerLink="/">Back to the start</a></p>
  `,
})
export class NotFoundPage {}
