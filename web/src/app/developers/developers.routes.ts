import type { Routes } from '@angular/router';
import { DevelopersPage } from './developers-page';

export default [{ path: '', title: 'For developers', component: DevelopersPage }] satisfies Routes;
