import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Persistence } from './persistence';

/** Asks the browser to keep the results, and says what it answered. */
@Component({
  selector: 'app-storage-status',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (persistence.granted() !== null) {
      <p class="soft">
        @if (persistence.granted()) {
          This browser has agreed to keep your results until you clear its data.
        } @else {
          This browser has not agreed to keep your results. It may delete them when it is short of space, or after a
          time without a visit.
        }
      </p>
    }
  `,
})
export class StorageStatus {
  protected readonly persistence = inject(Persistence);

  constructor() {
    this.persistence.ask();
  }
}
