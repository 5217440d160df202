import { inject, Injectable } from '@angular/core';
import type { PastAnswers, PastAnswersQuery, ProgressReport } from '@chessdrills/contracts/http';
import type { Observable } from 'rxjs';
import { Api } from '../../api/api';

@Injectable({ providedIn: 'root' })
export class ProgressSource {
  private readonly api = inject(Api);

  report(): Observable<ProgressReport> {
    return this.api.get('/progress');
  }

  answers({ drill, pageSize, pageToken }: PastAnswersQuery): Observable<PastAnswers> {
    return this.api.get('/progress/answers', { pageSize, ...(drill && { drill }), ...(pageToken && { pageToken }) });
  }
}
