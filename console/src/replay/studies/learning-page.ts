import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { CurveChart } from './curve-chart';
import { FigureChart, rowsOf } from './figure-chart';
import { Study } from './study';
import { StudyChoice } from './study-choice';
import { StudyFrame } from './study-frame';
import { namedBy } from './words';

const gameName = namedBy({
  none: 'No answers yet',
  under200: '1 to 199 answers',
  under1000: '200 to 999 answers',
  from1000: '1,000 or more',
  withinPlayers: 'In the same player’s games',
  acrossPlayers: 'From player to player',
});

@Component({
  selector: 'app-learning-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CurveChart, FigureChart, StudyChoice, StudyFrame],
  template: `
    <app-study-frame question="Do players improve?" [of]="study">
      @if (drill()) {
        <section class="card stack" aria-labelledby="curves">
          <div class="row apart choices">
            <h3 id="curves">Since their first 20 answers</h3>
            <div class="row">
              <app-study-choice label="Drill" field="drill" [of]="study" [values]="drills()" />
              <app-study-choice label="Began in" field="cohort" [of]="study" [values]="cohorts()" [name]="cohortName" />
            </div>
          </div>
          <app-curve-chart label="Misses in 100 answers, lower is better" format="points" [figures]="curves().misses" />
          <app-curve-chart label="Time for an answer, lower is better" format="change" [figures]="curves().time" />
          <p class="small soft">
            Each step compares players with their own earlier answers, on questions that are as hard. So the curve does
            not move when weak players leave, or when practice gets harder.
          </p>
        </section>
      }
      <section class="card stack" aria-labelledby="games">
        <h3 id="games">Mistakes in their own games</h3>
        <app-figure-chart
          caption="Mistakes by training done"
          by="Training before the game"
          measure="Mistakes per 100 moves"
          unit="game"
          format="plain"
          [rows]="games().rates"
        />
        <app-figure-chart
          caption="Change with twice the training"
          by="With twice the training"
          measure="Change per 100 moves"
          unit="game"
          format="signed"
          [rows]="games().slopes"
        />
        <p class="small soft">
          This is an association, and shows no cause: those who train may also play and study more. Players’ games are
          private, so a group of fewer than 10 is hidden, counts are rounded down, and new games wait until 10 players
          have added some.
        </p>
      </section>
    </app-study-frame>
  `,
  styleUrl: './study.css',
  styles: `
    app-study-choice {
      flex: 1 1 11rem;
    }
  `,
})
export class LearningPage {
  protected readonly study = new Study('learning');
  protected readonly drills = computed(() => this.study.valuesOf('drill'));
  protected readonly drill = computed(() => this.study.chosen('drill', this.drills()));
  protected readonly cohortName = namedBy({ all: 'Any month' });
  protected readonly cohorts = computed(() => this.study.valuesOf('group', { drill: this.drill() }));

  protected readonly curves = computed(() => {
    const keys = { drill: this.drill(), group: this.study.chosen('cohort', this.cohorts()) };
    const curve = (measure: string) => this.study.figures({ ...keys, measure });
    return { misses: curve('missChange'), time: curve('timeChange') };
  });
  protected readonly games = computed(() => {
    const rows = (measure: string) => rowsOf(this.study.figures({ measure }), ({ subject }) => gameName(subject));
    return { rates: rows('gameMistakes'), slopes: rows('gameSlope') };
  });
}
