import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { ReplayTable, Rules } from '@chessdrills/contracts/http';
import type { Address } from '../address';
import { isList } from '../words';
import { NO_WHAT_IF, RULES, supposes } from './what-if';

@Component({
  selector: 'app-what-if-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let fields = address().fields();
    <form
      class="card stack"
      aria-labelledby="what-if"
      novalidate
      (input)="address().take($event)"
      (submit)="$event.preventDefault()"
    >
      <div class="row apart">
        <h2 id="what-if">What if…</h2>
        <button type="button" class="button compact" [attr.aria-disabled]="!isSet()" (click)="address().set(cleared)">
          Clear
        </button>
      </div>
      @if (isList()) {
        <div class="row quick" role="group" aria-label="Try another penalty">
          @for (quick of quickPenalties; track quick.label) {
            <button type="button" class="button compact" [disabled]="!real()" (click)="scalePenalty(quick.times)">
              {{ quick.label }}
            </button>
          }
        </div>
      }
      <div class="fields">
        @for (rule of rules(); track rule.name) {
          <label class="field">
            <span>{{ rule.label }}</span>
            <input
              type="number"
              [name]="rule.name"
              [min]="rule.min"
              [max]="rule.max"
              [step]="rule.step"
              [placeholder]="rule.real === undefined ? '' : 'Was ' + rule.real"
              [value]="fields[rule.name] ?? ''"
            />
          </label>
        }
      </div>
      <div class="stack tight">
        <label class="check">
          <input type="checkbox" name="resets" value="ignored" [checked]="!!fields['resets']" /> Ignore resets
        </label>
        <label class="check">
          <input type="checkbox" name="mark" value="again" [checked]="!!fields['mark']" /> Mark again under today’s
          rules
        </label>
      </div>
      <p class="small soft">Nothing here changes the live lists.</p>
    </form>
  `,
  styles: `
    .quick {
      gap: 0.4rem;
    }
    .quick button {
      flex: 1 1 auto;
      padding: 0 0.4rem;
      font-size: 0.875rem;
    }
  `,
})
export class WhatIfForm {
  readonly address = input.required<Address>();
  readonly table = input.required<ReplayTable>();
  /** The table's terms at the moment. */
  readonly real = input.required<{ rules?: Rules; minGuesses?: number } | null | undefined>();

  protected readonly cleared = NO_WHAT_IF;
  protected readonly quickPenalties = [
    { label: 'No penalty', times: 0 },
    { label: 'Halve it', times: 0.5 },
    { label: 'Double it', times: 2 },
  ];
  protected readonly isList = computed(() => isList(this.table()));
  protected readonly isSet = computed(() => supposes(this.address().fields(), this.table()));
  protected readonly rules = computed(() =>
    this.isList()
      ? RULES.map((it) => ({ ...it, name: `${this.table()}-${it.name}`, real: this.real()?.rules?.[it.rule] }))
      : [{ ...RULES[1], name: 'guesses', label: 'Guesses needed', real: this.real()?.minGuesses }],
  );

  protected scalePenalty(times: number): void {
    this.address().set({ [`${this.table()}-penalty`]: String(times * (this.real()?.rules?.penaltySeconds ?? 0)) });
  }
}
