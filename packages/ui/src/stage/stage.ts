import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon } from '../icon/icon';

/** A board as large as the screen allows, with a bar and a panel. Its size depends on the viewport alone. */
@Component({
  selector: 'app-stage',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, Icon],
  host: { '[class.reading]': 'reading()' },
  template: `
    <div class="bar">
      <a class="button quiet" [routerLink]="exit()" aria-label="Leave"><app-icon name="cross" /></a>
      <ng-content select="[stageBar]" />
    </div>
    <div class="board"><ng-content select="app-board" /></div>
    <div class="side"><ng-content /></div>
  `,
  styleUrl: './stage.css',
})
export class Stage {
  readonly exit = input.required<string>();
  /** The panel is all that matters now, so an upright screen leaves the board out. */
  readonly reading = input(false);
}
