import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';

@Component({
  selector: 'app-replay-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, RouterLinkActive, RouterOutlet],
  host: { class: 'stack' },
  template: `
    <div class="row apart">
      <h1>Replay</h1>
      <nav class="segments" aria-label="Replay">
        @for (tab of tabs; track tab.path) {
          <a [routerLink]="tab.path" routerLinkActive ariaCurrentWhenActive="page">{{ tab.label }}</a>
        }
      </nav>
    </div>
    <div><router-outlet /></div>
  `,
  styles: `
    nav {
      --segment-padding: 0.3rem;
      flex: 0 1 30rem;
    }
  `,
})
export class ReplayPage {
  protected readonly tabs = [
    { path: 'lists', label: 'Lists' },
    { path: 'members', label: 'History' },
    { path: 'answers', label: 'Answers' },
    { path: 'studies', label: 'Studies' },
    { path: 'verify', label: 'Verify' },
  ];
}
