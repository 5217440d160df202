import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Credits } from '@chessdrills/ui/shell/credits';
import { SITE } from '../site/address';

@Component({
  selector: 'app-footer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Credits],
  template: `
    <footer class="small soft">
      <p>This is the practice app. It needs no network, and keeps your results on this device.</p>
      <app-credits [site]="site"><a [href]="site + '/about'">About</a></app-credits>
    </footer>
  `,
  styleUrl: '../../../packages/ui/src/shell/footer.css',
})
export class Footer {
  protected readonly site = SITE;
}
