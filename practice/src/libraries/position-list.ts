import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { PositionTiles } from '@chessdrills/ui/libraries/position-tiles';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { deviceRequest } from '../backend/local-route';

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
  protected readonly positions = query(() => deviceRequest('GET /device/positions'));
  protected readonly tiles = computed(() =>
    (this.positions.value() ?? []).map((it) => ({
      ...it,
      id: it.fen,
      removal: deviceRequest('DELETE /device/positions/:fen', { params: { fen: it.fen } }),
    })),
  );
}
