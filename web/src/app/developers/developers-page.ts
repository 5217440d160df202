import { ChangeDetectionStrategy, Component, computed, DOCUMENT, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Fact } from '@chessdrills/ui/fact/fact';
import { request } from '@chessdrills/ui/api/request';
import { CopyButton } from '@chessdrills/ui/clipboard/copy-button';
import { SCOPES } from '../keys/scopes';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { examplesFor } from './examples';

@Component({
  selector: 'app-developers-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyButton, Fact, QueryStatus, RouterLink],
  host: { class: 'page medium' },
  templateUrl: './developers-page.html',
  styleUrl: './developers-page.css',
})
export default class DevelopersPage {
  private readonly location = inject(DOCUMENT).location;
  protected readonly api = query(() => request('GET /developers'));
  protected readonly chosen = signal(0);

  protected readonly offer = computed(() => {
    const api = this.api.value();
    if (!api) return null;
    const { host, port, tls, callsPerMinute, services } = api;
    const address = `${host ?? this.location.hostname}:${port}`;
    const scopes = SCOPES.map((terms) => ({
      ...terms,
      services: services.filter(({ scope }) => scope === terms.scope),
    }));
    return {
      address,
      tls,
      callsPerMinute,
      scopes,
      examples: examplesFor({ site: this.location.origin, address, tls }),
    };
  });
}
