import { inject, linkedSignal, type Signal, type WritableSignal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Answer, DrillName, QuestionOf } from '@chessdrills/contracts/http';
import { Actions, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { SittingActions, SittingClockActions } from './sitting.actions';
import { sitting } from './sitting.reducer';

export interface DraftRules<Name extends DrillName, Value> {
  blank: (question: QuestionOf<Name> | null) => Value;
  /** What to keep across a reload, or null if the answer has not been begun. */
  toKeep: (value: Value) => Value | null;
  /** For a drill that can be ranked: the answer that fetches the verdict when the clock runs out. */
  atTimeout?: (value: Value, question: QuestionOf<Name>) => Answer;
}

/** An answer as it is being entered. */
export interface Draft<Value> {
  value: WritableSignal<Value>;
  toKeep: () => Value | null;
}

/** A draft that lasts as long as its component, and is blank again at each question. */
export function draftAnswer<Name extends DrillName, Value>(rules: DraftRules<Name, Value>): Draft<Value> {
  const store = inject(Store);
  // Another drill's question never reaches the state.
  const question = store.selectSignal(sitting.selectQuestion) as Signal<QuestionOf<Name> | null>;
  const value = linkedSignal({ source: question, computation: rules.blank });
  inject(Actions)
    .pipe(ofType(SittingClockActions.ranOut), takeUntilDestroyed())
    .subscribe(() => {
      const asked = question();
      const answer = asked && rules.atTimeout?.(value(), asked);
      if (answer) store.dispatch(SittingActions.answered({ answer }));
    });
  return { value, toKeep: () => rules.toKeep(value()) };
}
