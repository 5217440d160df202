import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { FigureChart, rowsOf } from './figure-chart';
import { Study } from './study';
import { StudyChoice } from './study-choice';
import { StudyFrame } from './study-frame';
import { namedBy } from './words';

const WINDOWS = { day: 'After a day', week: 'After a week', month: 'After a month' };
const groupName = namedBy({
  noAnswer: 'First day: no answer',
  fewAnswers: 'First day: a few answers',
  fullSitting: 'First day: a sitting or more',
  joinedAtOnce: 'First day: became a member',
  notJoined: 'First day: no membership',
});
const stepName = namedBy({
  signedUp: 'Opened an account',
  played: 'Gave an answer',
  joined: 'Became a member',
  paid: 'Paid',
});

@Component({
  selector: 'app-retention-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FigureChart, StudyChoice, StudyFrame],
  template: `
    <app-study-frame question="Who comes back, and who becomes a member?" [of]="study">
      <section class="card stack" aria-labelledby="back">
        <h3 id="back">Coming back</h3>
        <app-figure-chart
          caption="Coming back"
          by="Since sign-up"
          measure="Answered again"
          unit="account"
          [rows]="overall()"
        />
        <p class="small soft">
          A day is the second 24 hours, a week is days 7 to 13, and a month is days 30 to 59. An account counts once
          that time is over. Deleted accounts and play in the practice app are left out.
        </p>
      </section>
      <section class="card stack" aria-labelledby="who">
        <div class="row apart choices">
          <h3 id="who">By month of sign-up, and by first day</h3>
          <app-study-choice label="When" field="after" [of]="study" [values]="windows" [name]="windowName" />
        </div>
        <app-figure-chart
          caption="Who comes back"
          by="Accounts"
          measure="Answered again"
          unit="account"
          [rows]="groups()"
        />
      </section>
      <section class="card stack" aria-labelledby="funnel">
        <div class="row apart choices">
          <h3 id="funnel">From visitor to member</h3>
          <app-study-choice label="Month" field="cohort" [of]="study" [values]="cohorts()" [name]="cohortName" />
        </div>
        <app-figure-chart caption="Of visits" by="Of visits" measure="Share" unit="visit" [rows]="funnel().visits" />
        <app-figure-chart
          caption="Of accounts"
          by="Of accounts"
          measure="Share"
          unit="account"
          [rows]="funnel().accounts"
        />
        <p class="small soft">
          A visit is a browser that comes to the site and is not signed in. Only each day’s number is kept, so someone
          who comes twice counts twice. Visits count from the day after.
        </p>
      </section>
    </app-study-frame>
  `,
  styleUrl: './study.css',
})
export class RetentionPage {
  protected readonly study = new Study('retention');
  protected readonly windows = Object.keys(WINDOWS);
  protected readonly windowName = namedBy(WINDOWS);
  protected readonly cohortName = namedBy({ all: 'All time' });
  protected readonly cohorts = computed(() => this.study.valuesOf('group', { measure: 'step' }));

  protected readonly overall = computed(() =>
    rowsOf(this.study.figures({ measure: 'return', group: 'all' }), ({ subject }) => this.windowName(subject)),
  );
  protected readonly groups = computed(() => {
    const figures = this.study.figures({ measure: 'return', subject: this.study.chosen('after', this.windows) });
    return rowsOf(figures, ({ group }) => groupName(group));
  });
  protected readonly funnel = computed(() => {
    const group = this.study.chosen('cohort', this.cohorts());
    const rows = (measure: string) =>
      rowsOf(this.study.figures({ measure, group }), ({ subject }) => stepName(subject));
    return { visits: rows('conversion'), accounts: rows('step') };
  });
}
