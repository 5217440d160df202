import { computed, effect, inject, Injectable, linkedSignal, signal, untracked } from '@angular/core';
import { Store } from '@ngrx/store';
import type { Failure } from '../../../api/failure';
import { ENGINE } from '../../../engine/browser-engine';
import { analysisFailure } from '../../../engine/engine-failure';
import { board } from '../board.reducer';
import { EngineSwitch } from './engine-switch';
import { examine, subjectOf, type Findings, type Subject } from './examine';

/** Several long games. */
const MOST_SEEN = 1_000;

const keyOf = (subject: Subject | undefined) => JSON.stringify(subject ?? null);

/** Follows the position on the board. Findings are looked up by their position, so those of another are never shown. */
@Injectable()
export class BoardAnalysis {
  private readonly engine = inject(ENGINE);
  private readonly isOn = inject(EngineSwitch).isOn;
  private readonly state = inject(Store).selectSignal(board.selectBoardState);
  private readonly seen = signal<ReadonlyMap<string, Findings>>(new Map());

  /** Undefined while the switch is off or the editor is open. */
  readonly subject = computed(() => (this.isOn() && !this.state().draft ? subjectOf(this.state().game) : undefined), {
    equal: (a, b) => keyOf(a) === keyOf(b),
  });
  readonly findings = computed(() => this.seen().get(keyOf(this.subject())) ?? {});
  /** Clearing it tries again. */
  readonly failure = linkedSignal<unknown, Failure | null>({ source: this.subject, computation: () => null });

  /** Whose arrows are on the board where there is both a mistake and a threat, as the two together are a tangle. */
  readonly preferred = linkedSignal<unknown, 'mistake' | 'threat'>({
    source: this.subject,
    computation: () => 'mistake',
  });

  constructor() {
    effect((onCleanup) => {
      const subject = this.subject();
      if (!subject || this.failure()) return;
      // The engine drops a cancelled search that has not begun, so fast stepping queues nothing.
      const cancel = new AbortController();
      onCleanup(() => cancel.abort());
      untracked(() => void this.follow(subject, cancel.signal));
    });
  }

  private async follow(subject: Subject, signal: AbortSignal): Promise<void> {
    const key = keyOf(subject);
    try {
      for await (const findings of examine(this.engine, subject, this.findings(), signal)) {
        this.seen.update((seen) => new Map([...seen].slice(-MOST_SEEN)).set(key, { ...seen.get(key), ...findings }));
      }
    } catch (error) {
      if (!signal.aborted && this.subject() === subject) this.failure.set(analysisFailure(error));
    }
  }
}
