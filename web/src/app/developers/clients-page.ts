import { ChangeDetectionStrategy, Component, computed, DOCUMENT, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request, urlOf } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { CodeBlock } from './code-block';
import { DevelopersHeading } from './developers-heading';
import { endpointOf } from './endpoint';
import { clientsFor } from './examples';
import { Prose } from './reference/prose';

@Component({
  selector: 'app-clients-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CodeBlock, DevelopersHeading, Prose, QueryStatus, RouterLink],
  host: { class: 'page' },
  template: `
    <app-developers-heading>Example clients</app-developers-heading>
    <p class="soft">
      Each is one file that plays count the square in a terminal. It draws the board, reads your counts, explains the
      verdict and ends with your rating.
    </p>
    <app-query-status [of]="api.value() ? sources : api" />
    @if (chosen(); as client) {
      <section class="card stack">
        <div class="row apart">
          <h2>Run it</h2>
          <nav class="segments" aria-label="Language">
            @for (each of clients(); track each.file) {
              <a
                routerLink="."
                [queryParams]="{ file: each.file }"
                [attr.aria-current]="each.file === client.file ? 'true' : null"
              >
                {{ each.name }}
              </a>
            }
          </nav>
        </div>
        <p>
          <app-prose [text]="client.about" /> First set <code>CHESSDRILLS_KEY</code> in your shell to
          <a routerLink="/keys">a key</a> with the scope <code>drills</code>.
        </p>
        <app-code-block label="Commands" [text]="client.commands" />
      </section>
      <section class="card stack">
        <div class="row apart">
          <h2>{{ client.file }}</h2>
          <a class="button compact" [href]="client.url" download>Download {{ client.file }}</a>
        </div>
        <app-code-block label="Source" [text]="client.source" />
      </section>
    }
  `,
  styleUrl: './code.css',
})
export default class ClientsPage {
  /** From the address. */
  readonly file = input<string>();

  private readonly location = inject(DOCUMENT).location;
  protected readonly api = query(() => request('GET /developers'));
  protected readonly sources = query(() => request('GET /developers/clients'));

  protected readonly clients = computed(() => {
    const api = this.api.value();
    return api ? clientsFor(endpointOf(api, this.location)) : [];
  });

  protected readonly chosen = computed(() => {
    const client = this.clients().find(({ file }) => file === this.file()) ?? this.clients()[0];
    const source = this.sources.value()?.clients.find(({ file }) => file === client?.file)?.source;
    if (!client || !source) return null;
    const url = urlOf(request('GET /developers/clients/:file', { params: { file: client.file } }));
    return { ...client, source, url, commands: `${client.setUp}\n${client.run}` };
  });
}
