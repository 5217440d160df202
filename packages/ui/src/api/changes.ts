import { Injectable } from '@angular/core';
import { Subject } from 'rxjs';

/** Tells the queries on screen that data has changed. `Api` announces every change that it sends. */
@Injectable({ providedIn: 'root' })
export class Changes {
  private readonly subject = new Subject<string | null>();
  /** The topics that each change touched. Null stands for any. */
  readonly touched = this.subject.asObservable();

  announce(topics: string | null = null): void {
    this.subject.next(topics);
  }
}
