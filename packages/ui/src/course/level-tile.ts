import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink, type UrlTree } from '@angular/router';
import { LESSONS } from '@chessdrills/content/course/lessons';
import { LEVEL_NAMES, PICTURED_IDEAS } from '@chessdrills/content/course/levels';
import type { Level } from '@chessdrills/drills';
import { Diagram } from '../board/diagram';

@Component({
  selector: 'app-level-tile',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Diagram, RouterLink],
  template: `
    <a class="card tile" [routerLink]="link()">
      <app-diagram [fen]="example().fen" [square]="example().square" />
      <div>
        <p class="eyebrow">Level {{ level() }}</p>
        <h3>{{ names().name }}</h3>
        <p class="small soft">{{ names().adds }}</p>
        <ng-content />
      </div>
    </a>
  `,
  styleUrl: '../drill-tiles/tile.css',
  styles: `
    :host {
      display: grid;
    }
  `,
})
export class LevelTile {
  readonly level = input.required<Level>();
  readonly link = input.required<string | UrlTree>();

  protected readonly names = computed(() => LEVEL_NAMES[this.level()]);
  protected readonly example = computed(() => LESSONS[PICTURED_IDEAS[this.level()]].examples[0]);
}
