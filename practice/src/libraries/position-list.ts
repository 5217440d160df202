import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { PositionTiles } from '@chessdrills/web/libraries/position-tiles';
import type { StoredPosition } from '@chessdrills/web/practice/database';
import { query } from '@chessdrills/web/remote/query';
import { QueryStatus } from '@chessdrills/web/remote/query-status';

@Component({
  selector: 'app-position-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PositionTiles, QueryStatus],
  template: `
    <app-query-status [of]="positions" />
    <app-position-tiles [positions]="tiles()" />
  `,
})
export class PositionList {
  protected readonly positions = query<StoredPosition[]>(() => '/board/positions');
  protected readonly tiles = computed(() =>
    (this.positions.value() ?? []).map((it) => ({ ...it, path: `/board/positions/${encodeURIComponent(it.fen)}` })),
  );
}
