import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injector,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { GamesUpload } from '@chessdrills/contracts/http';
import { Notice } from '../../notice/notice';
import { QueryStatus } from '../../remote/query-status';
import { RepertoireExits } from '../../repertoire-exits/repertoire-exits';
import { AddGames } from './add/add-games';
import { Promises } from './add/promises';
import { UploadResult } from './add/upload-result';
import { GameTable } from './game-table';
import { liveReport, liveSources } from '../../reviews/live-report';
import { Breakdown } from './report/breakdown';
import { Headline } from './report/headline';
import { isUnderWay, stageOf } from '../../reviews/review-progress';
import { ReviewStatus } from '../../reviews/review-status';
import { ReviewWait } from '../../reviews/review-wait';
import { SourceList } from './source-list';
import { sourceName } from './words';

@Component({
  selector: 'app-games-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    AddGames,
    Breakdown,
    GameTable,
    Headline,
    Notice,
    Promises,
    QueryStatus,
    RepertoireExits,
    ReviewStatus,
    ReviewWait,
    SourceList,
    UploadResult,
  ],
  host: { class: 'page' },
  templateUrl: './games-page.html',
  styles: `
    .pair {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
      align-items: start;
      gap: 1.5rem;
    }
    app-notice {
      overflow-wrap: anywhere;
    }
  `,
})
export class GamesPage {
  protected readonly report = liveReport();
  protected readonly sources = liveSources(this.report);
  protected readonly isUnderWay = isUnderWay;
  protected readonly upload = signal<GamesUpload | undefined>(undefined);

  protected readonly loaded = computed(() => {
    const [report, sources] = [this.report.value(), this.sources.value()?.sources];
    return report && sources && { report, sources };
  });
  protected readonly stage = computed(() => {
    const report = this.report.value();
    return report ? stageOf(report) : '';
  });
  protected readonly problems = computed(() =>
    (this.sources.value()?.sources ?? []).flatMap((source) => {
      const detail = source.problem && `${sourceName(source)}: ${source.problem.message}`;
      return detail ? { id: source.id, failure: { outage: false, reason: null, detail } } : [];
    }),
  );

  private readonly title = viewChild.required<ElementRef<HTMLElement>>('title');
  private readonly injector = inject(Injector);

  /** The form is at the foot of the page, and what it has started is at the top. */
  protected added(upload: GamesUpload | undefined): void {
    this.upload.set(upload);
    afterNextRender(
      () => {
        this.title().nativeElement.focus({ preventScroll: true });
        scrollTo({ top: 0 });
      },
      { injector: this.injector },
    );
  }
}
