import type { Routes } from '@angular/router';
import { LESSONS } from '@chessdrills/content/course/lessons';
import { IDEAS } from '@chessdrills/drills';
import { CATALOGUE } from '../../drill-tiles/drill-catalogue';
import { LessonPage } from './lesson-page';
import { LessonsPage } from './lessons-page';

export default [
  { path: '', title: 'Lessons', component: LessonsPage },
  ...IDEAS.map((idea) => ({ path: idea, title: LESSONS[idea].title, component: LessonPage, data: { idea } })),
  ...Object.entries(CATALOGUE).flatMap(([path, { lessons }]) => (lessons ? { path, loadChildren: lessons } : [])),
] satisfies Routes;
