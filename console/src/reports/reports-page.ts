import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';

@Component({
  selector: 'app-reports-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, RouterLinkActive, RouterOutlet],
  host: { class: 'stack' },
  template: `
    <h1>Reports</h1>
    <p class="soft">Questions that players found fault with. No drill asks a retired position.</p>
    <nav class="segments" aria-label="Reports">
      @for (tab of tabs; track tab[0]) {
        <a
          routerLinkActive
          ariaCurrentWhenActive="page"
          [routerLink]="tab[1]"
          [routerLinkActiveOptions]="{ exact: true }"
          >{{ tab[0] }}</a
        >
      }
    </nav>
    <div><router-outlet /></div>
  `,
})
export class ReportsPage {
  protected readonly tabs = Object.entries({
    Open: '/console/reports',
    Closed: '/console/reports/closed',
    'Retired positions': '/console/reports/retired',
  });
}
