import type { Routes } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import { AnswersPage } from './answers/answers-page';
import { ListsPage } from './lists/lists-page';
import { FindPage } from './member/find-page';
import { HistoryPage } from './member/history-page';
import { ReplayPage } from './replay-page';
import * as effects from './run/run.effects';
import { replayRun } from './run/run.reducer';
import { VerifyPage } from './verify-page';

export default [
  {
    path: '',
    component: ReplayPage,
    providers: [provideState(replayRun), provideEffects(effects)],
    children: [
      { path: '', pathMatch: 'full', redirectTo: 'lists' },
      { path: 'lists', title: 'Replay the lists', component: ListsPage },
      { path: 'members', title: 'Find a member', component: FindPage },
      { path: 'members/:id', title: 'A member’s history', component: HistoryPage },
      { path: 'answers', title: 'Answers across members', component: AnswersPage },
      { path: 'verify', title: 'Verify the lists', component: VerifyPage },
    ],
  },
] satisfies Routes;
