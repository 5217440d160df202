import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** For a footer, with its content after the licence. */
@Component({
  selector: 'app-credits',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'contents' },
  template: `
    <p>
      Games from the GNU Chess opening book (public domain), compiled by Stuart Cracraft and Simon Waters. Pieces by
      Colin M. L. Burnett, on lichess’s chessground board. Analysis by Stockfish.
    </p>
    <p>
      Chess Drills is free software under the
      <a href="https://www.gnu.org/licenses/gpl-3.0.html" rel="license noreferrer">GNU GPL, version 3 or later</a>.
      <a [href]="site() + '/download/source.tar.gz'">Source code</a> ·
      <ng-content />
    </p>
  `,
  styles: `
    a {
      color: inherit;
    }
  `,
})
export class Credits {
  /** The site's origin, for a page that is not served from it. */
  readonly site = input('');
}
