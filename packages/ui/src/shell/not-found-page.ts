import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { NOT_FOUND } from '@chessdrills/content/site-words';

@Component({
  selector: 'app-not-found-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  host: { class: 'page narrow' },
  template: `
    <h1>{{ words.heading }}</h1>
    <p class="soft">{{ words.text }}</p>
    <p>
      <a class="button primary" routerLink="/">{{ words.action }}</a>
    </p>
  `,
})
export class NotFoundPage {
  protected readonly words = NOT_FOUND;
}
