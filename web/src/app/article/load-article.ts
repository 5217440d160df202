import { HttpClient } from '@angular/common/http';
import { inject } from '@angular/core';
import type { ResolveFn } from '@angular/router';
import { ARTICLE_PREFIX, type Article } from '@chessdrills/content/article';
import { toFailure, type Failure } from '@chessdrills/ui/api/failure';
import { catchError, of, timeout } from 'rxjs';

const PATIENCE_MILLIS = 15_000;

/** It is fetched before the page opens, so that the last page stays until there is another to show. */
export const loadArticle: ResolveFn<Article | Failure> = ({ url }) =>
  inject(HttpClient)
    .get<Article>(`${ARTICLE_PREFIX}/${url.map(({ path }) => encodeURIComponent(path)).join('/')}`)
    .pipe(
      timeout(PATIENCE_MILLIS),
      catchError((error: unknown) => of(toFailure(error))),
    );
