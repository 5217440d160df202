import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { PRACTICE_PAGE } from '@chessdrills/content/practice-addresses';
import { IS_DOWNLOADED, IS_INSTALLED, SITE } from '../site/address';
import { earlierName } from './earlier-copy';

const fileName = () => decodeURIComponent(location.pathname.slice(location.pathname.lastIndexOf('/') + 1));

/** Where the results are that a player expected in this copy. No page can read another's storage to fetch them. */
@Component({
  selector: 'app-earlier-results',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack tight' },
  template: `
    @if (isDownloaded) {
      <p>
        Firefox keeps results by a file’s name and folder, and each browser keeps its own.
        @if (earlier) {
          <a [href]="earlierUrl" target="_blank"
            >Open <bdi>{{ earlier }}</bdi></a
          >, your earlier download, export your results there, and import them here.
        } @else {
          Export your results from your earlier download, or from “Try it now”, and import them here.
        }
        <!-- Moving a file that has results would strand those. -->
        @if (isEmpty()) {
          Or put this file where the earlier one was, under the same name.
        }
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
  readonly isEmpty = input.required<boolean>();

  protected readonly isDownloaded = IS_DOWNLOADED;
  protected readonly isInstalled = IS_INSTALLED;
  protected readonly address = new URL(SITE).host + PRACTICE_PAGE;
  protected readonly earlier = IS_DOWNLOADED ? earlierName(fileName()) : undefined;
  protected readonly earlierUrl = `./${encodeURIComponent(this.earlier ?? '')}#/backup`;
}
