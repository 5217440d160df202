import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink, RouterLinkActive } from '@angular/router';
import { Icon, type IconName } from '../icon/icon';

export interface NavPage {
  path: string;
  label: string;
  icon: IconName;
}

export const TRAINING_PAGES: NavPage[] = [
  { path: '/home', label: 'Home', icon: 'home' },
  { path: '/drills', label: 'Drills', icon: 'square' },
  { path: '/games', label: 'My games', icon: 'pawn' },
  { path: '/progress', label: 'Progress', icon: 'chart' },
];
export const BOARD_PAGE: NavPage = { path: '/board', label: 'Board', icon: 'board' };

/** The main pages: links in the header, which on a phone are a bar at the foot of the screen. */
@Component({
  selector: 'app-nav-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, RouterLink, RouterLinkActive],
  template: `
    @for (page of pages(); track page.path) {
      <a [routerLink]="page.path" routerLinkActive ariaCurrentWhenActive="page"
        ><app-icon [name]="page.icon" />{{ page.label }}</a
      >
    }
  `,
  styleUrl: './nav-bar.css',
})
export class NavBar {
  readonly pages = input.required<NavPage[]>();
}
