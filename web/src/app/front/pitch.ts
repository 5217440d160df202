import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { firstLessonPath } from '@chessdrills/content/course/levels';
import { DRILL_LABELS } from '@chessdrills/content/drill-labels';
import { FRONT } from '@chessdrills/content/front';
import { LEVELS } from '@chessdrills/drills';
import { LevelTile } from '@chessdrills/ui/course/level-tile';
import { OTHER_DRILLS } from '@chessdrills/ui/drill-tiles/drill-catalogue';
import { DrillTile } from '@chessdrills/ui/drill-tiles/drill-tile';
import { PRACTICE_DOWNLOAD, PRACTICE_PAGE } from '@chessdrills/content/practice-addresses';

@Component({
  selector: 'app-pitch',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DrillTile, LevelTile, RouterLink],
  template: `
    <section class="stack">
      <h2>{{ words.levels }}</h2>
      <div class="levels">
        @for (tile of tiles; track tile.level) {
          <app-level-tile [level]="tile.level" [link]="tile.link" />
        }
      </div>
    </section>
    <section class="stack">
      <h2>{{ words.drills }}</h2>
      <div class="levels">
        @for (drill of drills; track drill) {
          <app-drill-tile [drill]="drill" [link]="labels[drill].guide" />
        }
      </div>
    </section>
    <section class="features" aria-label="How it works">
      @for (feature of words.features; track feature.heading) {
        <div class="stack tight">
          <h2>{{ feature.heading }}</h2>
          <p class="soft">
            {{ feature.text }}
            @if (feature.link; as link) {
              <a [routerLink]="link.path">{{ link.label }}</a>
            }
          </p>
        </div>
      }
    </section>
    <section class="card row apart">
      <div class="stack tight">
        <h2>{{ words.practice.heading }}</h2>
        <p class="soft">
          {{ words.practice.text }}
        </p>
      </div>
      <div class="row">
        <a class="button" [href]="practicePage">Open it here</a>
        <a class="button" download [href]="download">Download the app</a>
      </div>
    </section>
    <p class="start"><a class="button primary" routerLink="/sign-up">Create an account</a></p>
  `,
  styles: `
    :host {
      display: grid;
      gap: clamp(2rem, 6vw, 3.5rem);
    }
    .levels,
    .features {
      display: grid;
      gap: clamp(0.6rem, 2vw, 1rem);
    }
    .features {
      gap: 1.5rem 2.5rem;
    }
    .features h2 {
      font-size: 1.25rem;
    }
    .start {
      text-align: center;
    }
    @media (min-width: 720px) {
      .levels,
      .features {
        grid-template-columns: 1fr 1fr;
      }
    }
  `,
})
export class Pitch {
  protected readonly words = FRONT;
  protected readonly labels = DRILL_LABELS;
  protected readonly practicePage = PRACTICE_PAGE;
  protected readonly download = PRACTICE_DOWNLOAD;
  protected readonly drills = OTHER_DRILLS;
  protected readonly tiles = LEVELS.map((level) => ({ level, link: firstLessonPath(level) }));
}
