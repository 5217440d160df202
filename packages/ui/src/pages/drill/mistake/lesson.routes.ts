import type { Routes } from '@angular/router';
import { MISTAKE_LESSON } from '@chessdrills/content/course/mistake-lesson';
import { providePlayback } from '../playback/playback';
import { MistakeLessonPage } from './lesson-page';

export const LESSON_ROUTES: Routes = [
  { path: '', title: MISTAKE_LESSON.title, component: MistakeLessonPage, providers: [providePlayback()] },
];
