import { inject } from '@angular/core';
import { Router, type CanActivateFn, type Routes } from '@angular/router';
import { lessonId, lessonPath, TACTIC_LEVEL_NAMES, type TacticDrill } from '@chessdrills/content/course/tactic-levels';
import { TACTIC_LEVELS, tacticLevelOf } from '@chessdrills/drills';
import { LessonsSeen } from '../../../course/lessons-seen';
import { CATALOGUE } from '../../../drill-tiles/drill-catalogue';
import { providePlayback } from '../playback/playback';
import { TacticLessonPage } from './lesson-page';
import { TacticPage } from './tactic-page';

/** A level's first sitting begins with its lesson. `seen` says that a visitor read it before they had an account. */
function afterLesson(drill: TacticDrill): CanActivateFn {
  return ({ queryParamMap }) => {
    const [level, library] = [tacticLevelOf(Number(queryParamMap.get('level'))), queryParamMap.get('library')];
    if (!level || queryParamMap.has('focus')) return true;
    const [router, id, wasRead] = [inject(Router), lessonId(drill, level), queryParamMap.has('seen')];
    const seen = inject(LessonsSeen).add(wasRead ? [id] : []);
    if (wasRead) return router.createUrlTree([CATALOGUE[drill].path], { queryParams: { level, library } });
    const queryParams = { from: 'drill', library };
    return seen.includes(id) || router.createUrlTree([lessonPath(drill, level)], { queryParams });
  };
}

export function drillRoutes(drill: TacticDrill): Routes {
  return [
    {
      path: '',
      title: CATALOGUE[drill].name,
      component: TacticPage,
      data: { drill },
      providers: [providePlayback()],
      canActivate: [afterLesson(drill)],
      runGuardsAndResolvers: 'paramsOrQueryParamsChange',
    },
  ];
}

export function lessonRoutes(drill: TacticDrill): Routes {
  const children = TACTIC_LEVELS.map((level) => ({
    path: `${level}`,
    title: `${CATALOGUE[drill].name} ${TACTIC_LEVEL_NAMES[level]}`,
    component: TacticLessonPage,
    data: { drill, level },
  }));
  return [
    { path: '', pathMatch: 'full', redirectTo: '1' },
    { path: '', providers: [providePlayback()], children },
  ];
}
