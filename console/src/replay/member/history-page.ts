import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Choice } from '@chessdrills/ui/forms/choice';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { Address } from '../address';
import { PinnedMoment } from '../pinned-moment';
import { Run } from '../run/run';
import { CopyLink } from '../run/run-links';
import { RunStatus } from '../run/run-status';
import { isList, tableNamed, TABLES } from '../words';
import { CourseChart } from './course-chart';
import { HistoryList } from './history-list';
import { SpellsTable } from './spells-table';

@Component({
  selector: 'app-history-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, CopyLink, CourseChart, HistoryList, PinnedMoment, RouterLink, RunStatus, SpellsTable, WhenPipe],
  host: { class: 'stack' },
  template: `
    @if (run.failure()?.reason === 'MEMBER_NOT_FOUND') {
      <h2>No such member</h2>
      <p>The account may have been deleted. <a routerLink="..">Find a member</a></p>
    } @else {
      @let replay = run.result();
      <div class="row apart">
        <div class="row">
          <h2>
            <bdi>{{ replay?.course?.username ?? 'Member' }}</bdi>
          </h2>
          @if (replay?.course?.simulated) {
            <span class="tag">simulated</span>
          }
        </div>
        @if (replay) {
          <app-copy-link [address]="address" [moment]="replay.moment" />
        }
      </div>
      <app-pinned-moment [address]="address" />
      <section class="card stack" aria-label="Over time">
        <app-choice bare label="Table" [options]="tables" [value]="table()" (chosen)="address.set({ table: $event })" />
        <app-run-status [of]="run" />
        @if (replay && course(); as course) {
          <div class="charts">
            <app-course-chart
              measure="score"
              [label]="isList() ? 'Efficiency, lower is better' : 'Mean points'"
              [course]="course"
            />
            <app-course-chart measure="rank" label="Rank" [course]="course" />
          </div>
          <p class="small soft">
            Up to {{ replay.moment | when }}. {{ course.spells.length > 1 ? 'A dashed line is a reset.' : '' }}
          </p>
          @if (course.spells.length > 0) {
            <app-spells-table [spells]="course.spells" />
          }
          @if (course.spells.length > 1) {
            <p class="small soft">
              The charts use the penalty and strikes of each day. The table uses the latest, so that spells compare.
            </p>
          }
        }
      </section>
      <app-history-list [member]="id()" [moment]="address.moment()" />
    }
  `,
  styles: `
    app-choice {
      --segment-padding: 0.3rem;
    }
    .charts {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
      gap: 1rem 2rem;
    }
  `,
})
export class HistoryPage {
  readonly id = input.required<string>();

  protected readonly tables = TABLES;
  protected readonly address = new Address();
  protected readonly run = new Run(() => ({
    kind: 'course',
    member: this.id(),
    moment: this.address.moment(),
  }));
  protected readonly table = computed(() => tableNamed(this.address.fields()['table']));
  protected readonly isList = computed(() => isList(this.table()));
  protected readonly course = computed(() =>
    this.run.result()?.course?.tables.find(({ table }) => table === this.table()),
  );
}
