import { ChangeDetectionStrategy, Component, computed, DOCUMENT, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { requestsTo } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { DevelopersHeading } from './developers-heading';
import { fromOpenApi, type OpenApiDocument } from './reference/from-openapi';
import { ReferenceBrowser } from './reference/reference-browser';

// The document is made from the route table, so it is not in it.
const request = requestsTo<{ 'GET /openapi.json': { input: object; response: OpenApiDocument } }>();

@Component({
  selector: 'app-http-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DevelopersHeading, QueryStatus, ReferenceBrowser, RouterLink],
  host: { class: 'page' },
  template: `
    <app-developers-heading>HTTP reference</app-developers-heading>
    <app-query-status [of]="document" />
    @if (groups(); as groups) {
      <app-reference-browser [groups]="groups">
        <h2>Calling a route</h2>
        <p>
          Every route is under <code>{{ origin }}/api/v1</code>. To play a drill, begin with
          <a routerLink="." fragment="POST/questions">opening a question</a> and
          <a routerLink="." fragment="POST/questions/:id/answer">answering it</a>.
        </p>
        <h3>Keys and sessions</h3>
        <p>
          Send <a routerLink="/keys">a key</a> as <code>Authorization: Bearer KEY</code>. Each route names the scope
          that the key needs, and the groups that take keys come first in the list. A page on any origin can call those
          routes, and the ones that need no scope. The rest are for this site’s own pages, which have a session cookie.
          Replays, and other members’ histories, are only for analysts.
        </p>
        <h3>Bodies</h3>
        <p>
          Send JSON, with <code>Content-Type: application/json</code>. A field is required unless it is marked optional.
          Responses gain fields over time, so ignore those that you do not know.
        </p>
        <h3>Errors and retries</h3>
        <p>
          An error is a <a routerLink="." fragment="Problem">Problem</a>, whose <code>reason</code> never changes. With
          status 429, <code>Retry-After</code> gives the seconds to wait. Send a change with a random UUID as
          <code>Idempotency-Key</code>, and the same one on each retry. It is then made once.
        </p>
        <div class="row">
          <a class="button compact" href="/api/v1/openapi.json" download>Download the OpenAPI document</a>
        </div>
      </app-reference-browser>
    }
  `,
  styleUrl: './code.css',
})
export default class HttpPage {
  protected readonly origin = inject(DOCUMENT).location.origin;
  protected readonly document = query(() => request('GET /openapi.json'));
  protected readonly groups = computed(() => {
    const document = this.document.value();
    return document && fromOpenApi(document);
  });
}
