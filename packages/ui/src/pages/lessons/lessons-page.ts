import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { COUNTING_SUMMARY, LESSONS } from '@chessdrills/content/course/lessons';
import { MISTAKE_LESSON } from '@chessdrills/content/course/mistake-lesson';
import { lessonId, lessonPath, TACTIC_DRILLS } from '@chessdrills/content/course/tactic-levels';
import { ideaLevel, IDEAS, TACTIC_LEVELS } from '@chessdrills/drills';
import { Store } from '@ngrx/store';
import { Diagram } from '../../board/diagram';
import { Thumbnail } from '../../board/thumbnail';
import { TacticTile } from '../../course/tactic-tile';
import { CATALOGUE } from '../../drill-tiles/drill-catalogue';
import { session } from '../../session/session.reducer';

@Component({
  selector: 'app-lessons-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Diagram, RouterLink, TacticTile, Thumbnail],
  host: { class: 'page' },
  template: `
    <h1>Lessons</h1>
    <div class="stack tight">
      <h2>Count the square</h2>
      <p class="soft">{{ counting }}</p>
    </div>
    <ol>
      @for (lesson of lessons; track lesson.idea) {
        <li>
          <a class="card tile" [routerLink]="lesson.idea">
            <app-diagram [fen]="lesson.examples[0].fen" [square]="lesson.examples[0].square" />
            <div>
              <p class="eyebrow">Level {{ lesson.level }}</p>
              <h3>{{ lesson.title }}</h3>
              <p class="small soft">{{ lesson.summary }}</p>
              @if (preferences().lessonsSeen.includes(lesson.idea)) {
                <p class="tag brand">Seen</p>
              }
            </div>
          </a>
        </li>
      }
    </ol>
    @for (course of courses; track course.drill) {
      <div class="stack tight">
        <h2>{{ course.name }}</h2>
        <p class="soft">{{ course.tile.task }}</p>
      </div>
      <ol>
        @for (level of levels; track level) {
          <li>
            <app-tactic-tile [drill]="course.drill" [level]="level" [link]="lessonPath(course.drill, level)">
              @if (preferences().lessonsSeen.includes(lessonId(course.drill, level))) {
                <p class="tag brand">Seen</p>
              }
            </app-tactic-tile>
          </li>
        }
      </ol>
    }
    <div class="stack tight">
      <h2>{{ own.name }}</h2>
      <p class="soft">{{ own.tile.task }}</p>
    </div>
    <ol>
      <li>
        <a class="card tile" routerLink="mistake">
          <app-thumbnail aria-hidden="true" [fen]="own.tile.fen" [marked]="own.tile.marked" />
          <div>
            <h3>{{ own.title }}</h3>
            <p class="small soft">{{ own.summary }}</p>
            @if (preferences().lessonsSeen.includes('mistake')) {
              <p class="tag brand">Seen</p>
            }
          </div>
        </a>
      </li>
    </ol>
  `,
  styleUrl: '../../drill-tiles/tile.css',
  styles: `
    ol {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 400px), 1fr));
      gap: clamp(0.6rem, 2vw, 1rem);
    }
    li {
      display: grid;
    }
  `,
})
export class LessonsPage {
  protected readonly preferences = inject(Store).selectSignal(session.selectPreferences);
  protected readonly lessons = IDEAS.map((idea) => ({ ...LESSONS[idea], idea, level: ideaLevel(idea) }));
  protected readonly courses = TACTIC_DRILLS.map((drill) => ({ ...CATALOGUE[drill], drill }));
  protected readonly own = { ...CATALOGUE.mistake, ...MISTAKE_LESSON };
  protected readonly counting = COUNTING_SUMMARY;
  protected readonly levels = TACTIC_LEVELS;
  protected readonly lessonId = lessonId;
  protected readonly lessonPath = lessonPath;
}
