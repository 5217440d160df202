import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { PolicyLinks } from '../shared/policies/policy-links';

@Component({
  selector: 'app-footer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PolicyLinks, RouterLink],
  template: `
    <footer class="small soft">
      <app-policy-links />
      <p>
        Games from the GNU Chess opening book (public domain), compiled by Stuart Cracraft and Simon Waters. Pieces by
        Colin M. L. Burnett, on lichess’s chessground board.
      </p>
      <p>
        Chess Drills is free software under the
        <a href="https://www.gnu.org/licenses/gpl-3.0.html" rel="license noreferrer">GNU GPL, version 3 or later</a>.
        <a href="3rdpartylicenses.txt">Other licences</a> · <a routerLink="/developers">Developers</a>
      </p>
    </footer>
  `,
  styles: `
    :host {
      display: block;
      border-top: 1px solid var(--line);
    }
    footer {
      display: grid;
      gap: 0.25rem;
      max-width: 1160px;
      margin: 0 auto;
      padding: 1.5rem clamp(1rem, 3vw, 2rem) 2rem;
    }
    a {
      color: inherit;
    }
  `,
})
export class Footer {}
