import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { PositionTiles } from '@chessdrills/ui/libraries/position-tiles';
import type { StoredPosition } from '@chessdrills/ui/practice-data/database';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';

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
