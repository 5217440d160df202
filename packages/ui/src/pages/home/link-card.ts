import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon, type IconName } from '../../icon/icon';

/** A card of the home page that is one link. Its content is a line under the heading. */
@Component({
  selector: 'app-link-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, RouterLink],
  template: `
    <a class="card" [routerLink]="path()">
      <app-icon class="badge" [name]="icon()" />
      <div>
        <h2>{{ heading() }}</h2>
        <p class="small soft"><ng-content /></p>
      </div>
      <app-icon class="soft" name="next" />
    </a>
  `,
  styles: `
    :host {
      display: grid;
    }
    a {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr) auto;
      align-items: center;
      gap: 0.75rem;
      padding: clamp(0.75rem, 2vw, 1.25rem);
      color: inherit;
      text-decoration: none;
    }
    a:hover {
      border-color: var(--brand);
    }
    .badge {
      width: 44px;
      height: 44px;
      padding: 10px;
      border-radius: 12px;
      background: var(--brand-wash);
      color: var(--brand);
    }
    h2 {
      font-size: 1.2rem;
    }
    p {
      min-height: 1.35em;
      margin-top: 0.15rem;
      line-height: 1.35;
    }
  `,
})
export class LinkCard {
  readonly path = input.required<string>();
  readonly icon = input.required<IconName>();
  readonly heading = input.required<string>();
}
