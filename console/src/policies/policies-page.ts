import { ChangeDetectionStrategy, Component, computed, viewChildren } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { POLICY_NAMES } from '@chessdrills/ui/policies/policy-titles';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { PolicyEditor } from './policy-editor';

@Component({
  selector: 'app-policies-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PolicyEditor, QueryStatus],
  host: { class: 'stack', '(window:beforeunload)': 'warnOfDrafts($event)' },
  template: `
    <h1>Policies</h1>
    <p class="soft">
      Each page is linked in the footer and before checkout once you publish it. Write plain text: a blank line starts a
      paragraph, and a line that begins with “# ” is a heading.
    </p>
    <app-query-status [of]="written" />
    @if (written.value(); as written) {
      @for (name of names; track name) {
        <app-policy-editor [name]="name" [published]="written.policies.includes(name)" />
      }
    }
  `,
})
export class PoliciesPage {
  private readonly editors = viewChildren(PolicyEditor);
  readonly hasDrafts = computed(() => this.editors().some((editor) => editor.isChanged()));

  protected readonly names = POLICY_NAMES;
  protected readonly written = query(() => request('GET /policies'));

  protected warnOfDrafts(event: Event): void {
    if (this.hasDrafts()) event.preventDefault();
  }
}
