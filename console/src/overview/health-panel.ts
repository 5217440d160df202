import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import type { ServiceHealth } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { Change } from '@chessdrills/ui/remote/change';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { Icon } from '@chessdrills/ui/icon/icon';
import { Notice } from '@chessdrills/ui/notice/notice';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { PersonLink } from '../people/person-link';
import { laggards } from './lag';
import { RebuildCard } from './rebuild-card';

const STATES: Record<ServiceHealth['state'], string> = {
  ready: 'Running',
  notReady: 'Not serving',
  unreachable: 'Unreachable',
};

const isAtWork = ({ parked, readers }: ServiceHealth) =>
  parked.some((row) => row.retrying) || readers.some((reader) => reader.rebuild);

@Component({
  selector: 'app-health-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, Notice, PersonLink, QueryStatus, RebuildCard, WhenPipe],
  host: { class: 'stack' },
  templateUrl: './health-panel.html',
  styles: `
    .services {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
      gap: 1rem;
    }
    .services li {
      justify-items: start;
    }
    .name {
      font-weight: 650;
      text-transform: capitalize;
    }
    .wide {
      overflow-wrap: anywhere;
    }
  `,
})
export class HealthPanel {
  protected readonly states = STATES;
  protected readonly laggards = laggards;
  protected readonly change = new Change();
  protected readonly health = query(() => request('GET /admin/health'), {
    pollMillis: ({ services }) => (services.some(isAtWork) ? 1_000 : 5_000),
  });
  protected readonly withParked = computed(() =>
    this.health.value()?.services.filter(({ parkedTotal }) => parkedTotal),
  );

  protected retry(service: ServiceHealth['name'], stream?: string): void {
    const body = { service, stream };
    void this.change.send(request('POST /admin/parked/retry', { body, confirmation: 'Retry requested.' }));
  }
}
