import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import type { Rules } from '@chessdrills/contracts/http';
import { DEFAULT_RULES, RULE_BOUNDS, type List } from '@chessdrills/drills';
import { request } from '@chessdrills/ui/api/request';
import { LIST_NAMES } from '@chessdrills/ui/lists/list-names';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import { submittedFields, type Fields } from '@chessdrills/ui/remote/fields';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { differences } from './differences';
import { PreviewTable } from './preview-table';

/** `per` turns a bound or a default into the field's unit. */
const FIELDS = [
  { name: 'penaltySeconds', label: 'Penalty, in seconds', rule: 'penaltyMillis', per: 1000, step: 'any' },
  { name: 'minAnswers', label: 'Answers needed', rule: 'minAnswers', per: 1, step: '1' },
  { name: 'maxMeanError', label: 'Highest mean error', rule: 'maxMeanError', per: 1, step: 'any' },
] as const;

/** One list's rules. They can be saved only from their preview. */
@Component({
  selector: 'app-rules-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, PreviewTable, QueryStatus],
  host: { class: 'card stack', role: 'region', '[attr.aria-label]': 'heading()' },
  template: `
    <h2>{{ heading() }}</h2>
    <form class="stack" (submit)="propose($event)" (input)="proposed.set(null)">
      <div class="fields">
        @for (field of fields(); track field.name) {
          <label class="field">
            <span>{{ field.label }}</span>
            <input
              type="number"
              required
              [name]="field.name"
              [min]="field.least"
              [max]="field.most"
              [step]="field.step"
              [value]="current()[field.name]"
            />
            <small>{{ field.least }} to {{ field.most }}; the default is {{ field.usual }}</small>
          </label>
        }
      </div>
      <div class="row">
        <button class="button compact">Preview</button>
        <p class="small" role="status">{{ outcome() }}</p>
      </div>
    </form>
    @if (changes().length) {
      <app-query-status [of]="preview" />
      @if (preview.value(); as preview) {
        <app-preview-table [preview]="preview" />
        <app-action-dialog
          primary
          label="Save these rules"
          confirm="Save"
          reason="optional"
          [heading]="'Change the ' + list() + ' list?'"
          [request]="save"
          (done)="proposed.set(null)"
        >
          <p>{{ changes().join('. ') }}.</p>
          <p>{{ outcome() }}</p>
        </app-action-dialog>
      }
    }
  `,
  styles: `
    .fields {
      --field-width: 12rem;
      align-items: start;
    }
  `,
})
export class RulesForm {
  readonly list = input.required<List>();
  readonly current = input.required<Rules>();

  protected readonly heading = computed(() => `${LIST_NAMES[this.list()]} list`);
  protected readonly fields = computed(() =>
    FIELDS.map(({ rule, per, ...field }) => ({
      ...field,
      least: RULE_BOUNDS[rule].least / per,
      most: RULE_BOUNDS[rule].most / per,
      usual: DEFAULT_RULES[this.list()][rule] / per,
    })),
  );

  protected readonly proposed = signal<Rules | null>(null);
  private readonly wanted = computed(() => this.proposed() ?? this.current());
  protected readonly changes = computed(() => differences(this.current(), this.wanted()));
  protected readonly preview = query(() =>
    this.changes().length
      ? request('GET /admin/rules/:list/preview', { params: { list: this.list() }, query: this.wanted() })
      : null,
  );
  protected readonly outcome = computed(() => {
    if (this.proposed() && !this.changes().length) return 'These are the rules now. Change one to preview it.';
    const preview = this.preview.value();
    if (!preview) return '';
    const { total, joining, leaving } = preview;
    return `${total} would be listed: ${joining || 'nobody'} would join, and ${leaving || 'nobody'} would leave.`;
  });

  protected readonly save = ({ reason }: Fields) =>
    request('PUT /admin/rules/:list', {
      params: { list: this.list() },
      body: { ...this.wanted(), reason },
      confirmation: 'Rules saved.',
    });

  protected propose(event: Event): void {
    const typed = submittedFields(event);
    const number = (name: keyof Rules) => Number(typed[name]);
    this.proposed.set({
      penaltySeconds: number('penaltySeconds'),
      minAnswers: number('minAnswers'),
      maxMeanError: number('maxMeanError'),
    });
  }
}
