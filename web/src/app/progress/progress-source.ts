import { inject, Injectable } from '@angular/core';
import type { PastAnswers, PastAnswersQuery, ProgressReport } from '@chessdrills/contracts/http';
import type { Observable } from 'rxjs';
import { HttpProgressSource } from './http-progress-source';

/** All that the progress page knows of where answers are kept. It is the server, unless an app provides another. */
@Injectable({ providedIn: 'root', useFactory: (): ProgressSource => inject(HttpProgressSource) })
export abstract class ProgressSource {
  abstract report(): Observable<ProgressReport>;
  abstract answers(query: PastAnswersQuery): Observable<PastAnswers>;
}
