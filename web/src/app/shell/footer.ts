import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { PolicyLinks } from '../shared/policies/policy-links';
import { Credits } from './credits';

@Component({
  selector: 'app-footer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Credits, PolicyLinks, RouterLink],
  template: `
    <footer class="small soft">
      <app-policy-links />
      <app-credits> <a routerLink="/about">About</a> · <a routerLink="/developers">Developers</a> </app-credits>
    </footer>
  `,
  styleUrl: './footer.css',
})
export class Footer {}
