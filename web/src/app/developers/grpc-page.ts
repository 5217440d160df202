import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { DevelopersHeading } from './developers-heading';
import { fromGrpc } from './reference/from-grpc';
import { ReferenceBrowser } from './reference/reference-browser';

@Component({
  selector: 'app-grpc-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DevelopersHeading, QueryStatus, ReferenceBrowser, RouterLink],
  host: { class: 'page' },
  template: `
    <app-developers-heading>gRPC reference</app-developers-heading>
    <app-query-status [of]="reference" />
    @if (groups(); as groups) {
      <app-reference-browser [groups]="groups">
        <h2>Calling a method</h2>
        <p>
          The services are in the package <code>chessdrills.api.v1</code>, at
          <a routerLink="/developers">this site’s gRPC address</a>. To play a drill, begin with
          <a routerLink="." fragment="chessdrills.api.v1.DrillService">DrillService</a>.
        </p>
        <h3>Keys</h3>
        <p>
          Send <a routerLink="/keys">a key</a> with each call, as the metadata <code>authorization: Bearer KEY</code>.
          Each method names the scope that the key needs. Reflection and the standard health service need no key.
        </p>
        <h3>Errors</h3>
        <p>
          A failure has a status, a message for a person, and a reason such as <code>INVALID_FEN</code>, which never
          changes. Read the reason from the trailer <code>chessdrills-reason</code>, or from
          <code>google.rpc.ErrorInfo</code>. With <code>RATE_LIMITED</code>, the trailer <code>retry-after</code> gives
          the seconds to wait.
        </p>
        <div class="row">
          <a class="button compact" href="/api/v1/developers/protos.zip" download>Download the protos</a>
        </div>
      </app-reference-browser>
    }
  `,
  styleUrl: './code.css',
})
export default class GrpcPage {
  protected readonly reference = query(() => request('GET /developers/grpc'));
  protected readonly groups = computed(() => {
    const reference = this.reference.value();
    return reference && fromGrpc(reference);
  });
}
