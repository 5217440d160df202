import { inject, Injectable } from '@angular/core';
import type {
  Answer,
  Game,
  Membership,
  NewReport,
  PlayerRecord,
  PracticeLibraries,
  ProgressReport,
  Question,
  QuestionRequest,
  Verdict,
} from '@chessdrills/contracts/http';
import { map, type Observable } from 'rxjs';
import { Api } from '../api/api';

/** All that the drill's pages know of where questions come from. */
@Injectable({ providedIn: 'root' })
export class QuestionSource {
  private readonly api = inject(Api);

  record(): Observable<PlayerRecord> {
    return this.api.get('/record');
  }

  /** Whether the player may play for a list. */
  isMember(): Observable<boolean> {
    return this.api.get<Membership>('/membership').pipe(map(({ active }) => active));
  }

  ask(request: QuestionRequest): Observable<Question> {
    return this.api.send('POST', '/questions', request);
  }

  missesWaiting(drill: keyof ProgressReport['misses']): Observable<number> {
    return this.api.get<ProgressReport>('/progress').pipe(map(({ misses }) => misses[drill]));
  }

  /** Safe to repeat: an answer counts once, and gets the same verdict. */
  answer(id: string, answer: Answer): Observable<Verdict> {
    return this.api.send('POST', `/questions/${encodeURIComponent(id)}/answer`, answer);
  }

  game(id: string): Observable<Game> {
    return this.api.get(`/questions/${encodeURIComponent(id)}/game`);
  }

  report(id: string, report: NewReport): Observable<void> {
    return this.api.send('POST', `/questions/${encodeURIComponent(id)}/report`, report);
  }

  libraries(): Observable<PracticeLibraries> {
    return this.api.get('/practice-libraries');
  }
}
