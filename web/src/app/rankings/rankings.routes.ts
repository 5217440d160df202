import type { Routes } from '@angular/router';
import { DISTANCES, LISTS } from '@chessdrills/drills';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import { LIST_NAMES } from '@chessdrills/ui/lists/list-names';
import { PointsPage } from './points-page';
import { RankingsPage } from './rankings-page';
import * as effects from './rankings.effects';
import { rankings } from './rankings.reducer';

export default [
  {
    path: '',
    providers: [provideState(rankings), provideEffects(effects)],
    children: [
      { path: '', pathMatch: 'full', redirectTo: 'normal' },
      ...LISTS.map((list) => ({
        path: list,
        title: `${LIST_NAMES[list]} rankings`,
        component: RankingsPage,
        data: { list },
      })),
      ...DISTANCES.map((distance) => ({
        path: `result${distance}`,
        title: `Points table, ${distance} moves`,
        component: PointsPage,
        data: { distance },
      })),
    ],
  },
] satisfies Routes;
