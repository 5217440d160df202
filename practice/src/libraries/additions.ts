import { inject, Injectable, signal } from '@angular/core';
import { Changes } from '@chessdrills/ui/api/changes';
import type { Failure } from '@chessdrills/ui/api/failure';
import { counted } from '@chessdrills/ui/numbers/quantities';
import { Toast } from '@chessdrills/ui/shell/toast';
import { failureOf } from '../backend/failure';
import { Libraries } from './libraries';

/** Adds files one by one, and goes on while the player is on another page. */
@Injectable({ providedIn: 'root' })
export class Additions {
  private readonly libraries = inject(Libraries);
  private readonly changes = inject(Changes);
  private readonly toast = inject(Toast);
  readonly failures = signal<Failure[]>([]);

  async add(files: File[]): Promise<void> {
    this.failures.set([]);
    for (const file of files) {
      try {
        const sample = await this.libraries.add(file);
        const confirmation = sample && `Added ${counted(sample.total, 'game')}.`;
        this.changes.announce();
        this.toast.confirm(confirmation);
      } catch (error) {
        const failure = failureOf(error);
        this.failures.update((all) => [...all, { ...failure, detail: `${file.name} is not added. ${failure.detail}` }]);
      }
    }
  }

  async readAgain({ id, name }: { id: string; name: string }, encoding: string): Promise<void> {
    this.failures.set([]);
    try {
      await this.libraries.readAgain(id, encoding);
      this.changes.announce();
    } catch (error) {
      const failure = failureOf(error);
      this.failures.set([{ ...failure, detail: `${name} stays as it was. ${failure.detail}` }]);
    }
  }
}
