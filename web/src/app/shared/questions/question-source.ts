import type {
  Answer,
  Game,
  NewReport,
  PlayerRecord,
  PracticeLibraries,
  Question,
  QuestionRequest,
  Verdict,
} from '@chessdrills/contracts/http';
import type { Observable } from 'rxjs';

/** All that the drill's pages know of where questions come from. */
export abstract class QuestionSource {
  abstract record(): Observable<PlayerRecord>;
  /** Whether the player may play for a list. */
  abstract isMember(): Observable<boolean>;
  abstract ask(request: QuestionRequest): Observable<Question>;
  /** Safe to repeat: an answer counts once, and gets the same verdict. */
  abstract answer(id: string, answer: Answer): Observable<Verdict>;
  abstract game(id: string): Observable<Game>;
  abstract report(id: string, report: NewReport): Observable<void>;
  abstract libraries(): Observable<PracticeLibraries>;
}
