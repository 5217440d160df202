import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { DropZone } from '@chessdrills/ui/files/drop-zone';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { Notice } from '@chessdrills/ui/notice/notice';
import { Registration } from '../site/registration';
import { Additions } from './additions';
import { Libraries } from './libraries';
import { LibraryCard } from './library-card';
import { deviceRequest } from '../backend/local-route';

@Component({
  selector: 'app-libraries-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DropZone, LibraryCard, Notice, QueryStatus],
  host: { class: 'page medium' },
  template: `
    <h1>Games and positions</h1>
    <app-drop-zone (chosen)="additions.add($event)">
      It stays on this device. A large file is practised a hundred games at a time, drawn at random.
    </app-drop-zone>
    @for (failure of failures(); track failure) {
      <app-notice [failure]="failure" />
    }
    @for (reading of readings(); track reading.id) {
      <div class="card stack tight">
        <div class="row apart">
          <p role="status">
            <strong>Reading:</strong>&ngsp;<bdi>{{ reading.name }}</bdi>
          </p>
          <button type="button" class="button compact" (click)="reading.cancel.abort()">Cancel</button>
        </div>
        <progress max="100" [value]="reading.percent" [attr.aria-label]="'Reading ' + reading.name"></progress>
        <p class="small soft">{{ reading.percent }}% read. You can go on practising meanwhile.</p>
      </div>
    }
    <app-query-status [of]="listed" />
    @for (library of listed.value()?.libraries; track library.id) {
      <app-library-card [library]="library" />
    }
  `,
})
export class LibrariesPage {
  private readonly ending = inject(Registration).ending;
  protected readonly additions = inject(Additions);
  protected readonly readings = inject(Libraries).readings;
  protected readonly listed = query(() => deviceRequest('GET /device/libraries'));
  protected readonly failures = computed(() => [...this.additions.failures(), this.ending() ?? []].flat());
}
