import { inject, Injectable } from '@angular/core';
import { Router, type CanActivateFn, type Routes } from '@angular/router';
import { IDEAS, LEVELS, type Level } from '@chessdrills/drills';
import { LessonsSeen } from '../../course/lessons-seen';
import { lessonsDue } from '../../course/levels';
import { CATALOGUE } from '../../drill-tiles/drill-catalogue';
import { provideSitting } from '../../sitting/sitting';
import { CountPage } from './count/count-page';

/** The library that a player had chosen when they were sent to the lessons. */
@Injectable({ providedIn: 'root' })
class ChosenLibrary {
  id: string | null = null;
}

function afterLessons(level: Level): CanActivateFn {
  return ({ queryParamMap }) => {
    const [router, chosen] = [inject(Router), inject(ChosenLibrary)];
    const named = queryParamMap.get('library');
    const library = named ?? (router.url.startsWith('/lessons/') ? chosen.id : null);
    const seen = queryParamMap.get('seen');
    const readAsVisitor = IDEAS.filter((idea) => seen?.split(',').includes(idea));
    const [due] = lessonsDue(level, inject(LessonsSeen).add(readAsVisitor));
    chosen.id = due ? library : null;
    if (due) return router.createUrlTree(['/lessons', due], { queryParams: { level } });
    const isTidy = library === named && seen === null;
    return isTidy || router.createUrlTree(['/drill/level', level], { queryParams: { library } });
  };
}

export default [
  {
    path: '',
    providers: [provideSitting()],
    children: [
      { path: '', pathMatch: 'full', redirectTo: '/home' },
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
