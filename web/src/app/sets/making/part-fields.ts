import { ChangeDetectionStrategy, Component, computed, input, model } from '@angular/core';
import type { PracticeLibrary } from '@chessdrills/contracts/http';
import { DRILL_TITLES } from '@chessdrills/ui/drill-tiles/drill-catalogue';
import { LEVELS_OF, SET_DRILLS, type DraftPart } from './parts';

/** Some questions of one drill: how many, how hard, and from which games. */
@Component({
  selector: 'app-part-fields',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './part-fields.html',
  styles: `
    :host {
      --field-width: 8rem;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.5rem;
    }
    .main {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 5rem;
      gap: 0.75rem;
    }
    .field > span {
      font-size: 0.875rem;
    }
    .fields:not(:has(*)) {
      display: none;
    }
  `,
})
export class PartFields {
  readonly part = model.required<DraftPart>();
  readonly libraries = input.required<readonly PracticeLibrary[]>();
  readonly most = input.required<number>();

  protected readonly drills = SET_DRILLS;
  protected readonly titles = DRILL_TITLES;
  protected readonly levels = computed(() => LEVELS_OF[this.part().drill]);
  private startingCount?: number;

  /** The field keeps what is typed, as writing the number back would move the caret. */
  protected get firstCount(): number {
    return (this.startingCount ??= this.part().count);
  }

  protected chooseDrill(index: number): void {
    this.change({ drill: SET_DRILLS[index], level: 0 });
  }

  protected change(fields: Partial<DraftPart>): void {
    this.part.update((part) => ({ ...part, ...fields }));
  }
}
