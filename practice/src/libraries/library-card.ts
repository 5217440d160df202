import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { CountPipe } from '@chessdrills/ui/numbers/quantities';
import { LevelLinks } from '@chessdrills/ui/libraries/level-links';
import { ReadAgain } from '@chessdrills/ui/libraries/read-again';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import { Registration } from '../site/registration';
import { UploadForm } from '../site/upload-form';
import { Uploader } from '../site/uploader';
import { Additions } from './additions';
import { Libraries } from './libraries';
import { PositionList } from './position-list';
import type { LocalLibrary } from '../backend/local-route';
import { MY_POSITIONS } from './saved-positions';

@Component({
  selector: 'app-library-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, CountPipe, LevelLinks, PositionList, ReadAgain, UploadForm],
  host: { class: 'card stack', role: 'group', '[attr.aria-label]': 'library().name' },
  template: `
    @let it = library();
    <div class="row apart">
      <div>
        <h2>
          <bdi>{{ it.name }}</bdi>
        </h2>
        <p class="soft">{{ it.games | count: (isPositions() ? 'position' : 'game') }}</p>
      </div>
      @if (it.own) {
        <div class="row">
          @if (summary()) {
            <button
              type="button"
              class="button compact"
              [attr.aria-expanded]="uploading()"
              (click)="uploading.set(!uploading())"
            >
              Upload to my account
            </button>
          }
          @if (!isPositions()) {
            <app-action-dialog
              danger
              label="Remove"
              heading="Remove this library?"
              [subject]="it.name"
              [request]="removal"
            >
              <p>The app’s copy of the file goes. Your results stay.</p>
            </app-action-dialog>
          }
        </div>
      }
    </div>
    @if (it.skipped) {
      <p class="small soft">{{ it.skipped | count: 'game' }} cannot be read. The first: {{ it.firstFault }}</p>
    }
    @if (it.own && !isPositions() && (it.text?.length || it.encoding)) {
      <app-read-again
        [sample]="it.text ?? []"
        [encoding]="it.encoding"
        [busy]="isReading()"
        (chosen)="additions.readAgain(it, $event)"
      />
    }
    @if (uploading() && summary()) {
      <app-upload-form action="Upload as a private library" [upload]="upload" />
    }
    <app-level-links [library]="it.own ? it.id : undefined" [levels]="it.levels" />
    @if (isPositions()) {
      <app-position-list />
    }
  `,
  styles: `
    h2,
    p {
      overflow-wrap: anywhere;
    }
  `,
})
export class LibraryCard {
  readonly library = input.required<LocalLibrary>();

  private readonly libraries = inject(Libraries);
  private readonly uploader = inject(Uploader);
  protected readonly summary = inject(Registration).summary;
  protected readonly isPositions = computed(() => this.library().id === MY_POSITIONS);
  protected readonly uploading = signal(false);
  protected readonly additions = inject(Additions);
  protected readonly isReading = computed(() => this.libraries.readings().some(({ id }) => id === this.library().id));

  protected readonly removal = () =>
    request('DELETE /libraries/:id', { params: { id: this.library().id }, confirmation: 'Removed.' });

  protected readonly upload = async (password: string) => {
    const confirmation = await this.uploader.games(await this.libraries.find(this.library().id), password);
    this.uploading.set(false);
    return confirmation;
  };
}
