import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { PinnedMoment } from '../pinned-moment';
import { CopyLink, Downloads } from '../run/run-links';
import { RunStatus } from '../run/run-status';
import type { Study } from './study';

/** The others are marked where their figures are shown, and are all in the export. */
const MOST_FINDINGS = 6;

/** A study's question and answer. Its content is shown once there are figures. */
@Component({
  selector: 'app-study-frame',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyLink, Downloads, PinnedMoment, RunStatus, WhenPipe],
  host: { class: 'stack' },
  template: `
    @let run = of().run;
    <h2>{{ question() }}</h2>
    <app-pinned-moment [address]="of().address" />
    <app-run-status [of]="run" />
    @if (run.isCurrent() && run.result(); as replay) {
      <section class="card stack" aria-label="The answer">
        <p class="verdict" role="status">{{ replay.study?.summary }}</p>
        @if (findings().length > 0) {
          <ul aria-label="Findings">
            @for (sentence of findings(); track $index) {
              <li>{{ sentence }}</li>
            }
          </ul>
        }
        @if (replay.study?.verdict === 'nothing') {
          <p class="small soft">Many figures are compared, so a finding takes more evidence than one clear interval.</p>
        }
        <div class="row apart">
          <p class="small soft">Up to {{ replay.moment | when }}</p>
          <div class="row links">
            <app-copy-link [address]="of().address" [moment]="replay.moment" />
            <app-downloads subject="These figures" [replay]="replay.id" />
          </div>
        </div>
      </section>
      <ng-content />
    }
  `,
  styles: `
    .verdict {
      font-size: 1.15rem;
      font-weight: 650;
    }
    ul {
      padding-left: 1.2rem;
      list-style: disc;
      overflow-wrap: anywhere;
    }
    li + li {
      margin-top: 0.35rem;
    }
    .links {
      gap: 0.4rem;
    }
  `,
})
export class StudyFrame {
  readonly question = input.required<string>();
  readonly of = input.required<Study>();

  protected readonly findings = computed(() => {
    const all = this.of()
      .figures()
      .flatMap(({ sentence }) => sentence || []);
    const rest = all.length - MOST_FINDINGS;
    return rest > 1 ? [...all.slice(0, MOST_FINDINGS), `${rest} more are marked below.`] : all;
  });
}
