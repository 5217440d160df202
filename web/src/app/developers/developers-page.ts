import { ChangeDetectionStrategy, Component, computed, DOCUMENT, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Fact } from '@chessdrills/ui/fact/fact';
import { request } from '@chessdrills/ui/api/request';
import { SCOPES } from '../keys/scopes';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { CodeBlock } from './code-block';
import { DevelopersHeading } from './developers-heading';
import { endpointOf } from './endpoint';
import { examplesFor } from './examples';
import { Prose } from './reference/prose';

@Component({
  selector: 'app-developers-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CodeBlock, DevelopersHeading, Fact, Prose, QueryStatus, RouterLink],
  host: { class: 'page' },
  templateUrl: './developers-page.html',
  styleUrls: ['./code.css', './developers-page.css'],
})
export default class DevelopersPage {
  private readonly location = inject(DOCUMENT).location;
  protected readonly api = query(() => request('GET /developers'));
  protected readonly chosen = signal(0);

  protected readonly offer = computed(() => {
    const api = this.api.value();
    if (!api) return null;
    const endpoint = endpointOf(api, this.location);
    const scopes = SCOPES.map((terms) => ({
      ...terms,
      services: api.services.filter(({ scope }) => scope === terms.scope).map(({ name }) => name),
    }));
    return { ...endpoint, callsPerMinute: api.callsPerMinute, scopes, examples: examplesFor(endpoint) };
  });
}
