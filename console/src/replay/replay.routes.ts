import type { Routes } from '@angular/router';
import { AnswersPage } from './answers/answers-page';
import { ListsPage } from './lists/lists-page';
import { FindPage } from './member/find-page';
import { HistoryPage } from './member/history-page';
import { ReplayPage } from './replay-page';
import { VerifyPage } from './verify-page';

export default [
  {
    path: '',
    component: ReplayPage,
    children: [
      { path: '', pathMatch: 'full', redirectTo: 'lists' },
      { path: 'lists', title: 'Replay the lists', component: ListsPage },
      { path: 'members', title: 'Find a member', component: FindPage },
      { path: 'members/:id', title: 'A member’s history', component: HistoryPage },
      { path: 'answers', title: 'Answers across members', component: AnswersPage },
      { path: 'studies', loadChildren: () => import('./studies/studies.routes') },
      { path: 'verify', title: 'Verify the lists', component: VerifyPage },
    ],
  },
] satisfies Routes;
