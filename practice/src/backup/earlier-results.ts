import { ChangeDetectionStrategy, Component } from '@angular/core';
import { PRACTICE_PAGE } from '@chessdrills/web/practice/addresses';
import { IS_DOWNLOADED, IS_INSTALLED, SITE } from '../site/address';
import { earlierName } from './earlier-copy';

const fileName = () => decodeURIComponent(location.pathname.slice(location.pathname.lastIndexOf('/') + 1));

/** Where the results are that a player expected in this copy. No page can read another's storage to fetch them. */
@Component({
  selector: 'app-earlier-results',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack tight' },
  template: `
    @if (earlier) {
      <p>
        Your results may be with your earlier download, as Firefox keeps them by a file’s name and folder.
        <a [href]="earlierUrl" target="_blank"
          >Open <bdi>{{ earlier }}</bdi></a
        >, export them there, and import them here. Or give this file that name, in its place.
      </p>
    } @else if (isDownloaded) {
      <p>
        Firefox keeps results by a file’s name and folder. Put this file where your earlier one was, under the same
        name, and they are back. From another browser, or from “Try it now”, export them there and import them here.
      </p>
    } @else if (isInstalled) {
      <p>
        On an iPhone or iPad, an installed app starts empty, and your results are still in Safari. Open
        <strong>{{ address }}</strong> in Safari, export them there, and import them here.
      </p>
    } @else {
      <p>
        Each browser keeps its own results, and so do a downloaded file and an iPhone’s installed app. Export them
        there, and import them here.
      </p>
    }
  `,
  styles: `
    p {
      overflow-wrap: anywhere;
    }
  `,
})
export class EarlierResults {
  protected readonly isDownloaded = IS_DOWNLOADED;
  protected readonly isInstalled = IS_INSTALLED;
  protected readonly address = new URL(SITE).host + PRACTICE_PAGE;
  protected readonly earlier = IS_DOWNLOADED ? earlierName(fileName()) : undefined;
  protected readonly earlierUrl = `./${encodeURIComponent(this.earlier ?? '')}#/backup`;
}
