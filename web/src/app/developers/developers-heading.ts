import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink, RouterLinkActive, type IsActiveMatchOptions } from '@angular/router';

/** A page's title, and the links to the other pages for developers. */
@Component({
  selector: 'app-developers-heading',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, RouterLinkActive],
  host: { class: 'row apart' },
  template: `
    <h1><ng-content /></h1>
    <nav class="segments" aria-label="For developers">
      @for (page of pages; track page.path) {
        <a [routerLink]="page.path" routerLinkActive ariaCurrentWhenActive="page" [routerLinkActiveOptions]="samePath">
          {{ page.name }}
        </a>
      }
    </nav>
  `,
  styles: `
    nav {
      flex: 0 1 22rem;
    }
    @media (max-width: 639px) {
      nav {
        flex-basis: 100%;
      }
    }
  `,
})
export class DevelopersHeading {
  protected readonly pages = [
    { path: '/developers', name: 'Start' },
    { path: '/developers/clients', name: 'Clients' },
    { path: '/developers/http', name: 'HTTP' },
    { path: '/developers/grpc', name: 'gRPC' },
  ];
  protected readonly samePath: IsActiveMatchOptions = {
    paths: 'exact',
    queryParams: 'ignored',
    matrixParams: 'ignored',
    fragment: 'ignored',
  };
}
