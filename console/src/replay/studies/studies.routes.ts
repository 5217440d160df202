import type { Routes } from '@angular/router';
import { HardestPage } from './hardest-page';
import { LearningPage } from './learning-page';
import { ResetsPage } from './resets-page';
import { RetentionPage } from './retention-page';
import { StudiesPage } from './studies-page';
import { UnfairPage } from './unfair-page';

export default [
  {
    path: '',
    component: StudiesPage,
    children: [
      { path: '', pathMatch: 'full', redirectTo: 'hardest' },
      { path: 'hardest', title: 'What is hardest', component: HardestPage },
      { path: 'learning', title: 'Do players improve?', component: LearningPage },
      { path: 'unfair', title: 'Unfair questions', component: UnfairPage },
      { path: 'resets', title: 'What resets buy', component: ResetsPage },
      { path: 'retention', title: 'Who comes back', component: RetentionPage },
    ],
  },
] satisfies Routes;
