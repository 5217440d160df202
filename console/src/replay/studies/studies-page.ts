import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { hasRole } from '@chessdrills/ui/session/has-role';

const TOPICS = [
  { path: 'hardest', label: 'Hardest' },
  { path: 'learning', label: 'Learning' },
  { path: 'unfair', label: 'Unfair' },
  { path: 'resets', label: 'Resets' },
];

@Component({
  selector: 'app-studies-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, RouterLinkActive, RouterOutlet],
  host: { class: 'stack' },
  template: `
    <nav aria-label="Studies">
      @for (topic of topics(); track topic.path) {
        <a [routerLink]="topic.path" routerLinkActive ariaCurrentWhenActive="page">{{ topic.label }}</a>
      }
    </nav>
    <div><router-outlet /></div>
  `,
  styles: `
    nav {
      display: flex;
      flex-wrap: wrap;
      gap: 0 clamp(0.7rem, 3vw, 1.75rem);
      border-bottom: 1px solid var(--line);
    }
    a {
      padding: 0.6rem 0;
      border-bottom: 3px solid transparent;
      color: var(--ink-soft);
      font-size: 0.9375rem;
      font-weight: 650;
      text-decoration: none;
    }
    [aria-current] {
      border-color: var(--brand);
      color: var(--ink);
    }
  `,
})
export class StudiesPage {
  private readonly isOperator = hasRole('operator');
  protected readonly topics = computed(() =>
    this.isOperator() ? [...TOPICS, { path: 'retention', label: 'Retention' }] : TOPICS,
  );
}
