import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { LEVEL_NAMES } from '@chessdrills/content/course/levels';
import { LEVELS, type Level, type SeeAhead } from '@chessdrills/drills';
import { SeeAheadChoice } from '../course/see-ahead-choice';
import { CATALOGUE } from '../drill-tiles/drill-catalogue';

/** The ways into practice on a library, or with none on all that are published. */
@Component({
  selector: 'app-level-links',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, SeeAheadChoice],
  template: `
    <app-see-ahead-choice [(moves)]="seeAhead" />
    <div>
      @for (level of all; track level) {
        @if (levels().includes(level)) {
          <a
            class="button"
            [routerLink]="['/drill/level', level]"
            [queryParams]="{ library: library(), seeAhead: seeAhead() }"
          >
            Level {{ level }} <small class="soft">{{ names[level].name }}</small>
          </a>
        } @else {
          <span class="button" aria-disabled="true">Level {{ level }} <small>No positions</small></span>
        }
      }
    </div>
    <div>
      @for (drill of drills; track drill.path) {
        <a class="button" [routerLink]="drill.path" [queryParams]="{ library: library() }">{{ drill.name }}</a>
      }
    </div>
  `,
  styles: `
    :host {
      display: grid;
      gap: 0.5rem;
    }
    div {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
      gap: 0.5rem;
    }
    .button {
      flex-direction: column;
      gap: 0.15rem;
      padding: 0.6rem 0.4rem;
      text-align: center;
    }
    small {
      font-weight: 500;
    }
  `,
})
export class LevelLinks {
  readonly library = input<string>();
  readonly levels = input.required<readonly Level[]>();

  protected readonly seeAhead = signal<SeeAhead | undefined>(undefined);
  protected readonly all = LEVELS;
  protected readonly drills = Object.values(CATALOGUE).filter(({ takesLibrary }) => takesLibrary);
  protected readonly names = LEVEL_NAMES;
}
