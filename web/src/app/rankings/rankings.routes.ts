import type { Routes } from '@angular/router';
import { DISTANCES, LISTS } from '@chessdrills/drills';
import { LIST_NAMES } from '@chessdrills/ui/lists/list-names';
import { PointsPage } from './points-page';
import { RankingsPage } from './rankings-page';

export default [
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
] satisfies Routes;
