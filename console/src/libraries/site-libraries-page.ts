import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { LibraryTable } from '@chessdrills/ui/libraries/library-table';
import type { LibraryScope } from '@chessdrills/ui/libraries/library-scope';
import { query } from '@chessdrills/ui/remote/query';
import { Notice } from '@chessdrills/ui/notice/notice';

@Component({
  selector: 'app-site-libraries-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LibraryTable, Notice],
  host: { class: 'stack' },
  template: `
    <h1>Libraries</h1>
    <p class="soft">
      Practice draws from the published libraries, and ranked play from the ranked ones. A new library is neither.
    </p>
    @for (detail of gaps(); track detail) {
      <app-notice [failure]="{ outage: false, reason: null, detail }" />
    }
    <app-library-table [scope]="scope()" />
  `,
})
export class SiteLibrariesPage {
  readonly scope = input.required<LibraryScope>();

  private readonly statistics = query(() => request('GET /admin/statistics/libraries'));
  protected readonly gaps = computed(() => {
    const { rankedPositions, publishedPositions } = this.statistics.value() ?? {};
    return [
      ...(rankedPositions === 0 ? ['Ranked play has no positions. Add a library to it.'] : []),
      ...(publishedPositions === 0 ? ['Practice has no positions. Publish a library.'] : []),
    ];
  });
}
