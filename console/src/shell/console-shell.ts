import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { hasRole } from '@chessdrills/ui/session/has-role';
import { REPLAY } from './analysts-to-replay';

const SECTIONS = [
  { path: '/console', label: 'Overview' },
  { path: '/console/members', label: 'Members' },
  { path: REPLAY, label: 'Replay' },
  { path: '/console/flags', label: 'Flagged' },
  { path: '/console/rules', label: 'List rules' },
  { path: '/console/libraries', label: 'Libraries' },
  { path: '/console/reports', label: 'Reports' },
  { path: '/console/billing', label: 'Billing' },
  { path: '/console/policies', label: 'Policies' },
  { path: '/console/about', label: 'About page' },
  { path: '/console/audit', label: 'Audit log' },
];

/** Hiding the pages is a courtesy: each service checks the role itself. */
@Component({
  selector: 'app-console-shell',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, RouterLinkActive, RouterOutlet],
  template: `
    @if (isOperator()) {
      <div class="page">
        <nav aria-label="Console">
          @for (section of sections; track section.path) {
            <a
              routerLinkActive
              ariaCurrentWhenActive="page"
              [routerLink]="section.path"
              [routerLinkActiveOptions]="{ exact: $first }"
              >{{ section.label }}</a
            >
          }
        </nav>
        <div><router-outlet /></div>
      </div>
    } @else if (isAnalyst()) {
      <div class="page">
        <div><router-outlet /></div>
      </div>
    } @else {
      <div class="page narrow">
        <h1>For operators</h1>
        <p>The console is where the site is run. Your account has neither the operator nor the analyst role.</p>
        <p><a routerLink="/home">Go home</a></p>
      </div>
    }
  `,
  styleUrl: './console-shell.css',
})
export class ConsoleShell {
  protected readonly isOperator = hasRole('operator');
  protected readonly isAnalyst = hasRole('analyst');
  protected readonly sections = SECTIONS;
}
