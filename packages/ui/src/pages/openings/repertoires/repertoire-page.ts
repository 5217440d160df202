import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SIDES } from '@chessdrills/chess';
import { REPERTOIRE_LIMITS } from '@chessdrills/drills';
import { request } from '../../../api/request';
import { Change } from '../../../remote/change';
import { submittedFields } from '../../../remote/fields';
import { query } from '../../../remote/query';
import { QueryStatus } from '../../../remote/query-status';
import { Notice } from '../../../notice/notice';
import { REPERTOIRE_URL } from '../repertoire-url';
import { navigateAfterSave } from './navigate-after-save';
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

  private readonly goOn = navigateAfterSave();
  protected readonly downloadUrl = inject(REPERTOIRE_URL);
  protected readonly sides = SIDES;
  protected readonly nameLength = REPERTOIRE_LIMITS.nameCharacters;
  protected readonly own = query(() => request('GET /openings/repertoires'));
  protected readonly repertoire = computed(() => this.own.value()?.repertoires.find(({ id }) => id === this.id()));
  protected readonly change = new Change();

  protected rename(event: Event): void {
    const { name = '' } = submittedFields(event);
    void this.change.send(
      request('PATCH /openings/repertoires/:id', {
        params: { id: this.id() },
        body: { name },
        confirmation: 'Renamed.',
      }),
    );
  }

  protected async remove(): Promise<void> {
    const removal = request('DELETE /openings/repertoires/:id', {
      params: { id: this.id() },
      confirmation: 'Removed.',
    });
    if (await this.change.send(removal)) await this.goOn('/openings');
  }
}
