import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { PolicyLinks } from '../policies/policy-links';
import { Credits } from '@chessdrills/ui/shell/credits';

@Component({
  selector: 'app-footer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Credits, PolicyLinks, RouterLink],
  template: `
    <footer class="small soft">
      <app-policy-links />
      <app-credits>
        <a routerLink="/openings/named">Named openings</a> · <a routerLink="/about">About</a> ·
        <a routerLink="/developers">Developers</a>
      </app-credits>
    </footer>
  `,
  styleUrl: '../../../../packages/ui/src/shell/footer.css',
})
export class Footer {}
