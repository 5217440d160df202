import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Person } from '@chessdrills/contracts/http';

@Component({
  selector: 'app-person-link',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  template: `
    @if (person().username; as name) {
      <a [routerLink]="['/console/members', person().id, tab()]"
        ><bdi>{{ name }}</bdi></a
      >
    } @else {
      <span class="soft">a deleted account</span>
    }
  `,
})
export class PersonLink {
  readonly person = input.required<Person>();
  readonly tab = input<'account' | 'membership' | 'record' | 'timeline'>('account');
}
