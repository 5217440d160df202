import { booleanAttribute, ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { ApiKey, Scope } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import { WhenPipe } from '@chessdrills/ui/time/when';

@Component({
  selector: 'app-key-table',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, WhenPipe],
  template: `
    <table class="records">
      <thead>
        <tr>
          <th scope="col">Key</th>
          @if (!brief()) {
            <th scope="col">Scopes</th>
          }
          <th scope="col">Last used</th>
          @if (!brief()) {
            <th scope="col">Expires</th>
          }
          <th scope="col"><span class="visually-hidden">Action</span></th>
        </tr>
      </thead>
      <tbody>
        @for (key of keys(); track key.id) {
          <tr>
            <th scope="row">
              <bdi>{{ key.name }}</bdi>
              <small class="soft">Ends in {{ key.ending }} · made {{ key.createdAt | when: 'day' }}</small>
            </th>
            @if (!brief()) {
              <td class="wide">
                <ul class="row">
                  @for (scope of key.scopes; track scope) {
                    @if (allowed().includes(scope)) {
                      <li class="tag">{{ scope }}</li>
                    } @else {
                      <li class="tag warn">{{ scope }}: no longer allowed</li>
                    }
                  }
                </ul>
              </td>
            }
            <td class="nowrap" data-label="Last used">{{ key.lastUsedAt ? (key.lastUsedAt | when) : 'Never' }}</td>
            @if (!brief()) {
              <td class="nowrap" data-label="Expires">
                @if (key.expired) {
                  <span class="tag warn">Expired</span>
                } @else {
                  {{ key.expiresAt ? (key.expiresAt | when: 'day') : 'Never' }}
                }
              </td>
            }
            <td class="number">
              <app-action-dialog
                danger
                label="Revoke"
                heading="Revoke this key?"
                [subject]="key.name"
                [request]="revoking(key)"
                (done)="revoked.emit(key.id)"
              >
                <p>
                  Whatever uses
                  <strong
                    ><bdi>{{ key.name }}</bdi></strong
                  >
                  stops working at once. This cannot be undone.
                </p>
              </app-action-dialog>
            </td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styles: `
    small {
      display: block;
      font-weight: 400;
    }
    ul.row {
      gap: 0.25rem;
    }
  `,
})
export class KeyTable {
  readonly keys = input.required<ApiKey[]>();
  readonly allowed = input.required<Scope[]>();
  /** Leaves out the scopes and expiry. */
  readonly brief = input(false, { transform: booleanAttribute });
  readonly revoked = output<string>();

  protected revoking({ id }: ApiKey) {
    return () => request('DELETE /keys/:id', { params: { id }, confirmation: 'The key is revoked.' });
  }
}
