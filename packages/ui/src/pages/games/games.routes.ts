import type { Routes } from '@angular/router';
import { GamePage } from './game/game-page';
import { GamesPage } from './games-page';
import { MistakesPage } from './mistakes/mistakes-page';

export default [
  { path: '', pathMatch: 'full', title: 'My games', component: GamesPage },
  { path: 'mistakes', title: 'Mistakes in my games', component: MistakesPage },
  { path: ':id', title: 'Game review', component: GamePage },
] satisfies Routes;
