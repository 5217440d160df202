import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { IssuedKey, Scope } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { SCOPES } from './scopes';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import type { Fields } from '@chessdrills/ui/remote/fields';

@Component({
  selector: 'app-new-key-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog],
  template: `
    <app-action-dialog
      primary
      label="New key"
      heading="Make a key"
      confirm="Make the key"
      [request]="make"
      (done)="made.emit($event)"
    >
      <label class="field">
        <span>Name</span>
        <input name="name" required maxlength="60" autocomplete="off" placeholder="What it is for" />
      </label>
      <fieldset class="stack tight">
        <legend>What it may do</legend>
        @for (terms of offered(); track terms.scope) {
          <label class="check">
            <input type="checkbox" [name]="terms.scope" [defaultChecked]="$first" />
            <span>
              <strong>{{ terms.scope }}</strong>
              <span class="small soft"> {{ terms.allows }}</span>
            </span>
          </label>
        }
      </fieldset>
      <label class="field">
        <span>Expires</span>
        <select name="days">
          <option value="">Never</option>
          <option value="7">In 7 days</option>
          <option value="90">In 90 days</option>
          <option value="365">In a year</option>
        </select>
      </label>
    </app-action-dialog>
  `,
  styles: `
    legend {
      margin-bottom: 0.3rem;
    }
    .check {
      align-items: start;
    }
    .check .small {
      display: block;
      line-height: 1.3;
    }
  `,
})
export class NewKeyDialog {
  readonly allowed = input.required<Scope[]>();
  readonly made = output<IssuedKey>();

  protected readonly offered = computed(() => SCOPES.filter(({ scope }) => this.allowed().includes(scope)));

  protected readonly make = ({ name = '', days, ...ticked }: Fields) => {
    const scopes = this.allowed().filter((scope) => scope in ticked);
    return request('POST /keys', { body: { name, scopes, lifetimeDays: days ? Number(days) : undefined } });
  };
}
