import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { Router } from '@angular/router';
import type { Library } from '@chessdrills/contracts/http';
import type { Failure } from '../api/failure';
import { Notice } from '../notice/notice';
import { ReadAgain } from './read-again';
import type { LibraryScope } from './library-scope';
import { Uploads } from './uploads';

/** Imports a library again in another encoding. The server keeps no file, so it is sent again. */
@Component({
  selector: 'app-library-letters',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, ReadAgain],
  host: { class: 'stack tight' },
  template: `
    <app-read-again
      [sample]="library().sample"
      [encoding]="library().encoding"
      [busy]="busy()"
      [action]="file() ? 'Read again' : 'Choose the file again'"
      (chosen)="encoding = $event; file() ? send(file()) : picker.click()"
    />
    <input #picker type="file" hidden (change)="send(picker.files?.[0]); picker.value = ''" />
    <app-notice [failure]="failure()" />
  `,
})
export class LibraryLetters {
  readonly scope = input.required<LibraryScope>();
  readonly library = input.required<Library>();

  private readonly uploads = inject(Uploads);
  private readonly router = inject(Router);
  protected readonly file = computed(() => this.uploads.files().get(this.library().id));
  protected readonly busy = signal(false);
  protected readonly failure = signal<Failure | undefined>(undefined);
  protected encoding = '';

  protected async send(file: File | undefined): Promise<void> {
    if (!file) return;
    const [scope, { id, name }] = [this.scope(), this.library()];
    const follow = (next: string) => void this.router.navigate([scope.link, next], { replaceUrl: true });
    this.failure.set(undefined);
    this.busy.set(true);
    this.failure.set(await this.uploads.send(scope, file, follow, { name, encoding: this.encoding, replaces: id }));
    this.busy.set(false);
  }
}
