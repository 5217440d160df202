import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import type { Figure } from '@chessdrills/contracts/http';
import { LIST_NAMES } from '@chessdrills/ui/lists/list-names';
import { counted } from '@chessdrills/ui/numbers/quantities';
import { FigureChart, rowsOf } from './figure-chart';
import { Study } from './study';
import { StudyChoice } from './study-choice';
import { StudyFrame } from './study-frame';
import { namedBy } from './words';

const groupName = namedBy({ all: 'All who have reset', once: 'Once', twice: 'Twice', more: 'Three times or more' });
const placeOf = (seconds: number, rank?: number) => `${seconds.toFixed(1)} s, ${rank ? `#${rank}` : 'not listed'}`;

function noteOn({ resets: own }: Figure): string | undefined {
  if (!own) return undefined;
  const without = placeOf(own.efficiencyWithout, own.rankWithout);
  return `${counted(own.resets, 'reset')}: ${own.efficiency === undefined ? 'no answer since' : placeOf(own.efficiency, own.rank)}. With none: ${without}`;
}

@Component({
  selector: 'app-resets-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FigureChart, StudyChoice, StudyFrame],
  template: `
    <app-study-frame question="What do resets buy?" [of]="study">
      <section class="card stack" aria-labelledby="groups">
        <div class="row apart choices">
          <h3 id="groups">By number of resets</h3>
          <app-study-choice label="List" field="list" [of]="study" [values]="lists" [name]="listName" />
        </div>
        <app-figure-chart
          caption="Gain by number of resets"
          by="Members"
          measure="Gain"
          unit="answer"
          format="change"
          [rows]="groups()"
        />
        <p class="small soft">
          The gain is how much better the efficiency since the last reset is than that of all the member’s answers. It
          holds both luck and what they have learnt.
        </p>
      </section>
      <section class="card stack" aria-labelledby="members">
        <h3 id="members">Those who reset most</h3>
        @if (members().length > 0) {
          <app-figure-chart
            caption="Each member’s gain"
            by="Member"
            measure="Gain"
            unit="answer"
            format="change"
            [rows]="members()"
            [at]="study.address.moment()"
          />
          <p class="small soft">Where an interval holds 0, luck alone could have given the gain.</p>
        } @else {
          <p class="soft">Nobody has reset this list.</p>
        }
      </section>
    </app-study-frame>
  `,
  styleUrl: './study.css',
})
export class ResetsPage {
  protected readonly study = new Study('resets');
  protected readonly lists = ['normal', 'blitz'];
  protected readonly listName = namedBy(LIST_NAMES);
  private readonly figures = computed(() => this.study.figures({ subject: this.study.chosen('list', this.lists) }));

  protected readonly groups = computed(() =>
    rowsOf(
      this.figures().filter(({ playerId }) => !playerId),
      ({ group }) => groupName(group),
    ),
  );
  protected readonly members = computed(() =>
    this.figures().flatMap((figure) =>
      figure.playerId ? { figure, label: figure.username, note: noteOn(figure) } : [],
    ),
  );
}
