import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { DrillName } from '@chessdrills/drills';
import { Thumbnail } from '../board/thumbnail';
import { entryOf } from './count-entry';

@Component({
  selector: 'app-drill-tile',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, Thumbnail],
  template: `
    <a class="card tile" [routerLink]="link() ?? entry().path">
      <app-thumbnail aria-hidden="true" [fen]="entry().tile.fen" [marked]="entry().tile.marked" />
      <div>
        <h3>{{ entry().name }}</h3>
        <p class="small soft">{{ entry().tile.task }}</p>
        <ng-content />
      </div>
    </a>
  `,
  styleUrl: './tile.css',
  styles: `
    :host {
      display: grid;
    }
  `,
})
export class DrillTile {
  readonly drill = input.required<DrillName>();
  /** Where it leads, if not to the drill itself. */
  readonly link = input<string>();

  protected readonly entry = computed(() => entryOf(this.drill()));
}
