import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { FigureChart, rowsOf } from './figure-chart';
import { Study } from './study';
import { StudyChoice } from './study-choice';
import { StudyFrame } from './study-frame';
import { FORMATS, namedBy, nameOf, subjectName } from './words';

const bandName = namedBy({
  new: 'First 20 answers',
  under900: 'Rated under 900',
  from900: 'Rated 900 to 1199',
  from1200: 'Rated 1200 or more',
});
const UNITS: Record<string, string> = { count: 'square', board: 'square', hanging: 'piece' };

@Component({
  selector: 'app-hardest-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FigureChart, StudyChoice, StudyFrame],
  template: `
    <app-study-frame question="Which ideas and motifs are hardest, and for whom?" [of]="study">
      @if (drill()) {
        <section class="card stack" aria-labelledby="everyone">
          <div class="row apart choices">
            <h3 id="everyone">For everyone</h3>
            <app-study-choice label="Drill" field="drill" [of]="study" [values]="drills()" />
          </div>
          <app-figure-chart
            caption="Misses by everyone"
            by="Idea or motif"
            measure="Missed"
            [unit]="unit()"
            [rows]="overall()"
          />
          <p class="small soft">
            A square counts under its hardest idea, and a tactic under its main motif. A finding is one that the same
            players miss more often than the rest.
          </p>
        </section>
        <section class="card stack" aria-labelledby="bands">
          <div class="row apart choices">
            <h3 id="bands">By rating</h3>
            <app-study-choice
              label="Idea or motif"
              field="subject"
              [of]="study"
              [values]="subjects()"
              [name]="subjectName"
            />
          </div>
          <app-figure-chart caption="Misses by rating" by="Players" measure="Missed" [unit]="unit()" [rows]="bands()" />
          <p class="small soft">
            The rating is the one in this drill, just before the answer. Practice gives stronger players harder
            questions, which narrows the gaps.
          </p>
        </section>
        <section class="card stack" aria-labelledby="members">
          <h3 id="members">Members with a clear weak spot</h3>
          @if (members().length > 0) {
            <app-figure-chart
              caption="Members’ weak spots"
              by="Member"
              measure="Missed"
              unit="case"
              [rows]="members()"
              [at]="study.address.moment()"
            />
          } @else {
            <p class="soft">Nobody has a clear weak spot beyond those that everyone shares.</p>
          }
        </section>
      }
    </app-study-frame>
  `,
  styleUrl: './study.css',
})
export class HardestPage {
  protected readonly study = new Study('hardest');
  protected readonly drills = computed(() => this.study.valuesOf('drill'));
  protected readonly drill = computed(() => this.study.chosen('drill', this.drills()));
  protected readonly unit = computed(() => UNITS[this.drill()] ?? 'question');
  protected readonly subjects = computed(() => this.study.valuesOf('subject', { drill: this.drill() }));
  protected readonly subjectName = (subject: string) => subjectName({ drill: this.drill(), subject });

  protected readonly overall = computed(() =>
    rowsOf(this.study.figures({ drill: this.drill(), group: 'all' }), subjectName),
  );
  protected readonly bands = computed(() => {
    const figures = this.study.figures({ drill: this.drill(), subject: this.study.chosen('subject', this.subjects()) });
    return rowsOf(
      figures.filter(({ playerId }) => !playerId),
      ({ group }) => bandName(group),
    );
  });
  protected readonly members = computed(() =>
    this.study.figures({ group: 'member' }).map((figure) => {
      const note = `${subjectName(figure)}, in ${nameOf(figure.drill)}. The rest: ${FORMATS.share(figure.others ?? 0)}`;
      return { figure, label: figure.username, note };
    }),
  );
}
