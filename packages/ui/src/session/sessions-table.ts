import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, contentChild, input, TemplateRef } from '@angular/core';
import type { OpenSession } from '@chessdrills/contracts/http';
import { WhenPipe } from '../time/when';

/** The content is a template for what can be done to a session. */
@Component({
  selector: 'app-sessions-table',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [NgTemplateOutlet, WhenPipe],
  template: `
    <table class="records">
      <thead>
        <tr>
          <th scope="col">Device</th>
          <th scope="col">Signed in</th>
          <th scope="col">Last used</th>
          <th scope="col"><span class="visually-hidden">Action</span></th>
        </tr>
      </thead>
      <tbody>
        @for (session of sessions(); track session.id) {
          <tr>
            <th scope="row">{{ session.device }}</th>
            <td data-label="Signed in">{{ session.createdAt | when }}</td>
            <td data-label="Last used">{{ session.lastUsedAt | when }}</td>
            <td class="number"><ng-container *ngTemplateOutlet="action(); context: { $implicit: session }" /></td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styles: `
    @media (max-width: 639px) {
      .records tbody tr {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        row-gap: 0;
      }
      .number {
        grid-area: 1 / 2 / 4;
      }
    }
  `,
})
export class SessionsTable {
  readonly sessions = input.required<OpenSession[]>();
  protected readonly action = contentChild.required(TemplateRef);
}
