import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  inject,
  signal,
  viewChild,
  viewChildren,
  type ElementRef,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { MOST_SET_QUESTIONS, MOST_SET_TITLE } from '@chessdrills/drills/sets/limits';
import { request } from '@chessdrills/ui/api/request';
import { Notice } from '@chessdrills/ui/notice/notice';
import { CountPipe } from '@chessdrills/ui/numbers/quantities';
import { navigateAfterSave } from '@chessdrills/ui/pages/openings/repertoires/navigate-after-save';
import { Change } from '@chessdrills/ui/remote/change';
import { submittedFields } from '@chessdrills/ui/remote/fields';
import { query } from '@chessdrills/ui/remote/query';
import { MAKING_PATIENCE_MILLIS } from '@chessdrills/ui/sets/patience';
import { dayOf, endOfDay, LAST_DAY } from '../due-day';
import { PartFields } from './part-fields';
import { countOf, draftPart, FIRST_PARTS, nextDrill, partAtFault, toPart, type DraftPart } from './parts';

@Component({
  selector: 'app-new-set-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, Notice, PartFields, RouterLink],
  host: { class: 'page narrow' },
  templateUrl: './new-set-page.html',
  styleUrl: './new-set-page.css',
})
export default class NewSetPage {
  private readonly navigate = navigateAfterSave();
  private readonly view = inject(ChangeDetectorRef);
  private readonly groups = viewChildren<ElementRef<HTMLElement>>('group');
  private readonly adder = viewChild.required<ElementRef<HTMLElement>>('adder');
  private lastKey = FIRST_PARTS.length;

  protected readonly most = MOST_SET_QUESTIONS;
  protected readonly mostTitle = MOST_SET_TITLE;
  protected readonly today = dayOf(Date.now());
  protected readonly lastDay = LAST_DAY;
  protected readonly libraries = query(() => request('GET /practice-libraries'));
  protected readonly change = new Change();
  protected readonly rows = signal(FIRST_PARTS.map((part, key) => ({ key, part })));
  private readonly parts = computed(() => this.rows().map(({ part }) => part));
  protected readonly count = computed(() => countOf(this.parts()));
  /** The part that the last refusal was about, if it was about one. */
  protected readonly faultyKey = signal<number | null>(null);

  protected add(): void {
    const part = draftPart(nextDrill(this.parts()), Math.min(3, this.most - this.count()));
    this.rows.update((rows) => [...rows, { key: ++this.lastKey, part }]);
    this.focusPart(-1);
  }

  protected edit(key: number, part: DraftPart): void {
    this.rows.update((rows) => rows.map((row) => (row.key === key ? { key, part } : row)));
    this.forgetRefusalOf(key);
  }

  protected remove(key: number): void {
    this.rows.update((rows) => rows.filter((row) => row.key !== key));
    this.forgetRefusalOf(key);
    this.view.detectChanges();
    this.adder().nativeElement.focus();
  }

  protected async make(event: Event): Promise<void> {
    const { title = '', day } = submittedFields(event);
    if (this.change.busy()) return;
    this.faultyKey.set(null);
    if (this.count() > this.most) return this.change.refuse(`A set can have at most ${this.most} questions.`);
    const rows = this.rows();
    const body = { title, due: day ? endOfDay(day) : undefined, parts: this.parts().map(toPart) };
    const made = await this.change.send(request('POST /sets', { body, patienceMillis: MAKING_PATIENCE_MILLIS }));
    if (made) return this.navigate(`/sets/${made.value.id}/results`);
    // Parts may have been added or removed while the server was asked.
    const faulty = rows[partAtFault(this.change.failure(), body.parts)];
    const index = this.rows().findIndex(({ key }) => key === faulty?.key);
    if (!faulty || index < 0) return;
    this.faultyKey.set(faulty.key);
    this.focusPart(index);
  }

  private forgetRefusalOf(key: number): void {
    if ([key, null].includes(this.faultyKey())) this.change.failure.set(null);
  }

  private focusPart(index: number): void {
    this.view.detectChanges();
    const group = this.groups().at(index)?.nativeElement;
    group?.focus({ preventScroll: true });
    group?.scrollIntoView({ block: 'center' });
  }
}
