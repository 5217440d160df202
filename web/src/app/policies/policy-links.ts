import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { POLICY_NAMES, POLICY_TITLES } from '@chessdrills/ui/policies/policy-titles';

/** Links to the policy pages that have been written. It takes no room when there are none. */
@Component({
  selector: 'app-policy-links',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  host: { class: 'contents' },
  template: `
    @if (names().length) {
      <span>
        {{ lead() }}
        @for (name of names(); track name) {
          <a [routerLink]="['/policies', name]">{{ titles[name] }}</a>{{ $last ? '' : ' · ' }}
        }
      </span>
    }
  `,
  styles: `
    span {
      display: block;
    }
    a {
      color: inherit;
    }
  `,
})
export class PolicyLinks {
  readonly lead = input('');

  private readonly written = query(() => request('GET /policies'));
  protected readonly titles = POLICY_TITLES;
  protected readonly names = computed(() =>
    POLICY_NAMES.filter((name) => this.written.value()?.policies.includes(name)),
  );
}
