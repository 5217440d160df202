import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { ideaLevel, IDEAS, LEVELS, SITTING_LENGTH } from '@chessdrills/drills';
import { LevelTile } from '@chessdrills/ui/course/level-tile';
import { OTHER_DRILLS } from '@chessdrills/ui/drill-tiles/drill-catalogue';
import { DrillTile } from '@chessdrills/ui/drill-tiles/drill-tile';
import { PRACTICE_DOWNLOAD, PRACTICE_PAGE } from '@chessdrills/ui/practice-data/addresses';

@Component({
  selector: 'app-pitch',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DrillTile, LevelTile, RouterLink],
  template: `
    <section class="stack">
      <h2>Four levels, one idea at a time</h2>
      <div class="levels">
        @for (tile of tiles; track tile.level) {
          <app-level-tile [level]="tile.level" [link]="tile.link" />
        }
      </div>
    </section>
    <section class="stack">
      <h2>And six more drills</h2>
      <div class="levels">
        @for (drill of drills; track drill) {
          <app-drill-tile [drill]="drill" link="/sign-up" />
        }
      </div>
    </section>
    <section class="features" aria-label="How it works">
      <div class="stack tight">
        <h2>Short sittings</h2>
        <p class="soft">
          {{ sittingLength }} questions of six keystrokes or taps each, and a personal best to beat at every level.
        </p>
      </div>
      <div class="stack tight">
        <h2>Every answer explained</h2>
        <p class="soft">Arrows show which pieces count, and words say why. Then you can step through the game.</p>
      </div>
      <div class="stack tight">
        <h2>Know what to train</h2>
        <p class="soft">
          See which ideas and squares you miss. One button a day brings back your misses and your openings.
        </p>
      </div>
      <div class="stack tight">
        <h2>Two ranked lists</h2>
        <p class="soft">
          Normal rewards accuracy, and blitz rewards speed. <a routerLink="/rankings">See the rankings</a>
        </p>
      </div>
    </section>
    <section class="card row apart">
      <div class="stack tight">
        <h2>Train anywhere, with no account</h2>
        <p class="soft">
          The free practice app is one file, with every drill. It needs no network, and installs on a phone.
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
  protected readonly sittingLength = SITTING_LENGTH;
  protected readonly practicePage = PRACTICE_PAGE;
  protected readonly download = PRACTICE_DOWNLOAD;
  protected readonly drills = OTHER_DRILLS;
  protected readonly tiles = LEVELS.map((level) => ({
    level,
    link: `/lessons/${IDEAS.find((idea) => ideaLevel(idea) === level)}`,
  }));
}
