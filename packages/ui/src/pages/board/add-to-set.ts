import { ChangeDetectionStrategy, Component, computed, effect, inject, signal, viewChild } from '@angular/core';
import { RouterLink } from '@angular/router';
import { MOST_SET_QUESTIONS, MOST_SET_TITLE } from '@chessdrills/drills/sets/limits';
import { Store } from '@ngrx/store';
import { request } from '../../api/request';
import { Notice } from '../../notice/notice';
import { counted, CountPipe } from '../../numbers/quantities';
import { Change } from '../../remote/change';
import { submittedFields } from '../../remote/fields';
import { query } from '../../remote/query';
import { QueryStatus } from '../../remote/query-status';
import { MAKING_PATIENCE_MILLIS } from '../../sets/patience';
import { Toast } from '../../shell/toast';
import { board } from './board.reducer';
import { setQuestionsOn } from './set-questions';
import { ToolDialog } from './tool-dialog';

/** Makes a question of the board's position. The set and the drill stay chosen for the next one. */
@Component({
  selector: 'app-add-to-set',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, Notice, QueryStatus, RouterLink, ToolDialog],
  templateUrl: './add-to-set.html',
  styles: `
    :host {
      display: flex;
    }
    .check {
      align-items: start;
    }
    .check .small {
      display: block;
      line-height: 1.3;
    }
    legend {
      margin-bottom: 0.3rem;
    }
  `,
})
export class AddToSet {
  private readonly toast = inject(Toast);
  private readonly game = inject(Store).selectSignal(board.selectGame);
  private readonly dialog = viewChild(ToolDialog);

  protected readonly mostTitle = MOST_SET_TITLE;
  protected readonly change = new Change();
  protected readonly isShown = computed(() => this.dialog()?.shown());
  protected readonly sets = query(() => (this.isShown() ? request('GET /sets') : null));
  protected readonly openSets = computed(() =>
    this.sets.value()?.made.filter(({ players, drills }) => players === 0 && drills.length < MOST_SET_QUESTIONS),
  );
  /** Empty for a new set. Until one is chosen, it is the newest. */
  protected readonly setId = signal<string | null>(null);
  protected readonly set = computed(() => this.openSets()?.find(({ id }) => id === (this.setId() ?? id)));

  protected readonly questions = computed(() => setQuestionsOn(this.game()));
  protected readonly drill = signal('safe');
  protected readonly question = computed(() => {
    const possible = this.questions().filter(({ part }) => part);
    return possible.find(({ drill }) => drill === this.drill()) ?? possible[0];
  });

  constructor() {
    // A refusal was about the position that the board had then.
    effect(() => this.isShown() && this.change.failure.set(null));
  }

  protected async add(event: Event): Promise<void> {
    const { title = '' } = submittedFields(event);
    const [part, set] = [this.question()?.part, this.set()];
    if (!part) return;
    const [parts, patienceMillis] = [[part], MAKING_PATIENCE_MILLIS];
    const added = await this.change.send(
      set
        ? request('POST /sets/:id/parts', { params: { id: set.id }, body: { parts }, patienceMillis })
        : request('POST /sets', { body: { title, parts }, patienceMillis }),
    );
    if (!added) return;
    const { id, title: name, drills } = added.value;
    this.setId.set(id);
    this.dialog()?.close();
    this.toast.confirm(`Added. “${name}” has ${counted(drills.length, 'question')}.`);
  }
}
