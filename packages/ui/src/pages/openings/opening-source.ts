import type {
  NamedLines,
  NewRepertoire,
  Repertoire,
  Repertoires,
  RepertoireUpload,
  RepertoireUploadQuery,
  StarterSets,
} from '@chessdrills/contracts/http';
import type { Observable } from 'rxjs';
import type { Query } from '../../remote/query';

/**
 * All that these pages know of where repertoires are kept; questions come from the QuestionSource.
 * A query is made in an injection context, and is read again after every change.
 */
export interface OpeningSource {
  repertoires(): Query<Repertoires>;
  starters(): Query<StarterSets>;
  lines(describe: () => { search: string; pageSize: number; pageToken?: string }): Query<NamedLines>;
  add(choice: NewRepertoire): Observable<Repertoire>;
  /** `replaces` is the id of a repertoire. */
  upload(file: ArrayBuffer, details: RepertoireUploadQuery, replaces?: string): Observable<RepertoireUpload>;
  rename(id: string, name: string): Observable<Repertoire>;
  remove(id: string): Observable<unknown>;
  downloadUrl(id: string): string;
}
