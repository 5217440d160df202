import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SIDES } from '@chessdrills/chess';
import { REPERTOIRE_LIMITS } from '@chessdrills/drills';
import { submittedFields } from '../../../remote/fields';
import { QueryStatus } from '../../../remote/query-status';
import { Notice } from '../../../notice/notice';
import { OPENING_SOURCE } from '../http-opening-source';
import { Edit } from './edit';
import { onward } from './onward';
import { TodayCard } from './today-card';
import { UploadForm } from './upload-form';

@Component({
  selector: 'app-repertoire-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, QueryStatus, RouterLink, TodayCard, UploadForm],
  host: { class: 'page medium' },
  templateUrl: './repertoire-page.html',
  styles: `
    .rename {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: end;
      gap: 0.5rem;
    }
    .rename button {
      min-height: 44px;
    }
    dialog button {
      flex: 1;
    }
  `,
})
export class RepertoirePage {
  readonly id = input.required<string>();

  private readonly goOn = onward();
  protected readonly source = inject(OPENING_SOURCE);
  protected readonly sides = SIDES;
  protected readonly nameLength = REPERTOIRE_LIMITS.nameCharacters;
  protected readonly own = this.source.repertoires();
  protected readonly repertoire = computed(() => this.own.value()?.repertoires.find(({ id }) => id === this.id()));
  protected readonly edit = new Edit();

  protected rename(event: Event): void {
    const { name = '' } = submittedFields(event);
    void this.edit.make(() => this.source.rename(this.id(), name), 'Renamed.');
  }

  protected async remove(): Promise<void> {
    if (await this.edit.make(() => this.source.remove(this.id()), 'Removed.')) await this.goOn('/openings');
  }
}
