import type { Routes } from '@angular/router';
import { ProgressPage } from './progress-page';

export default [{ path: '', title: 'Progress', component: ProgressPage }] satisfies Routes;
