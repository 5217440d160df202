import { ChangeDetectionStrategy, Component } from '@angular/core';
import { AboutPicture } from '@chessdrills/ui/about/about-picture';
import { request } from '@chessdrills/ui/api/request';
import { STOCKFISH_FOLDER } from '@chessdrills/ui/engine/stockfish-folder';
import { query } from '@chessdrills/ui/remote/query';

@Component({
  selector: 'app-about-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AboutPicture],
  host: { class: 'page medium' },
  template: `
    <div class="stack tight">
      <h1>About Chess Drills</h1>
      <p class="soft">
        Club players lose games by miscounting who attacks and defends a square. Chess Drills trains that one skill,
        until you see it at a glance.
      </p>
    </div>
    @if (about.value() || about.failure()) {
      <app-about-picture [photograph]="about.value()?.photograph ?? null" />
    } @else {
      <p class="empty" role="status">Loading…</p>
    }
    <section class="card stack">
      <h2>Credits</h2>
      <dl>
        <dt>Games</dt>
        <dd>
          The GNU Chess opening book 1.02, compiled by Stuart Cracraft and Simon Waters, in the public domain. Its
          attributions are not always right.
        </dd>
        <dt>Opening names</dt>
        <dd>Guido Flohr’s chess-openings (WTFPL), which follows lichess’s list (CC0).</dd>
        <dt>Rules and board</dt>
        <dd>chessops and chessground, from lichess’s developers. Pieces by Colin M. L. Burnett.</dd>
        <dt>Engine</dt>
        <dd>
          Stockfish, by T. Romstad, M. Costalba, J. Kiiski, G. Linscott and other contributors, with a network by Chris
          Bao. It runs as <a href="https://github.com/nmrugg/stockfish.js" rel="noreferrer">Stockfish.js</a>, ©
          Chess.com, under the <a [href]="engineLicence">GNU GPL, version 3</a>.
        </dd>
        <dt>Type</dt>
        <dd>Fraunces and Figtree, under the SIL Open Font License.</dd>
      </dl>
    </section>
    <section class="card stack">
      <h2>Licence</h2>
      <p>
        Chess Drills is free software. You may share and change it under the
        <a href="https://www.gnu.org/licenses/gpl-3.0.html" rel="license noreferrer">GNU General Public License</a>,
        version 3 or later. It comes with no warranty.
      </p>
      <p><a href="3rdpartylicenses.txt">The licences of the libraries that it uses</a></p>
    </section>
  `,
  styles: `
    dt {
      font-weight: 600;
    }
    dd + dt {
      margin-top: 0.75rem;
    }
  `,
})
export default class AboutPage {
  protected readonly about = query(() => request('GET /about'));
  protected readonly engineLicence = `${STOCKFISH_FOLDER}/Copying.txt`;
}
