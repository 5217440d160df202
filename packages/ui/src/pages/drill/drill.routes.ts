import { inject, Injectable } from '@angular/core';
import { Router, type CanActivateFn, type Routes } from '@angular/router';
import { lessonsDue } from '@chessdrills/content/course/levels';
import { IDEAS, LEVELS, type Level } from '@chessdrills/drills';
import { LessonsSeen } from '../../course/lessons-seen';
import { CATALOGUE } from '../../drill-tiles/drill-catalogue';
import { provideSitting } from '../../sitting/sitting';
import { CountPage } from './count/count-page';

/** What a player had chosen beside the level when they were sent to the lessons. */
@Injectable({ providedIn: 'root' })
class Chosen {
  params: Record<string, string | null> = {};
}

const CHOICES = ['library', 'seeAhead'];

function afterLessons(level: Level): CanActivateFn {
  return ({ queryParamMap }) => {
    const [router, chosen] = [inject(Router), inject(Chosen)];
    const before: Record<string, string | null> = router.url.startsWith('/lessons/') ? chosen.params : {};
    const queryParams = Object.fromEntries(
      CHOICES.map((name) => [name, queryParamMap.get(name) ?? before[name] ?? null]),
    );
    const seen = queryParamMap.get('seen');
    const readAsVisitor = IDEAS.filter((idea) => seen?.split(',').includes(idea));
    const [due] = lessonsDue(level, inject(LessonsSeen).add(readAsVisitor));
    chosen.params = due ? queryParams : {};
    if (due) return router.createUrlTree(['/lessons', due], { queryParams: { level } });
    const isTidy = CHOICES.every((name) => queryParams[name] === queryParamMap.get(name)) && seen === null;
    return isTidy || router.createUrlTree(['/drill/level', level], { queryParams });
  };
}

export default [
  {
    path: '',
    providers: [provideSitting()],
    children: [
      { path: '', pathMatch: 'full', redirectTo: '/drills' },
      { path: 'count', title: 'Count the square', component: CountPage, data: { mode: 'myLevel' } },
      { path: 'ranked', title: 'Ranked play', component: CountPage, data: { mode: 'ranked' } },
      { path: 'misses', title: 'Retry my misses', component: CountPage, data: { mode: 'misses' } },
      { path: 'weak-spot', title: 'Train my weak spot', component: CountPage, data: { mode: 'weakSpot' } },
      {
        path: 'position',
        title: 'Drill this position',
        component: CountPage,
        data: { mode: 'position' },
        canActivate: [({ queryParamMap }) => Boolean(queryParamMap.get('fen')) || inject(Router).parseUrl('/board')],
      },
      ...Object.values(CATALOGUE).flatMap(({ path, pages }) =>
        pages ? { path: path.replace('/drill/', ''), loadChildren: pages } : [],
      ),
      ...LEVELS.map((level) => ({
        path: `level/${level}`,
        title: `Level ${level}`,
        component: CountPage,
        data: { mode: level },
        canActivate: [afterLessons(level)],
      })),
    ],
  },
] satisfies Routes;
