import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { GamesReport, OwnMistakes } from '@chessdrills/contracts/http';
import { INITIAL_FEN } from 'chessops/fen';
import { request } from '../../../api/request';
import { CATALOGUE } from '../../../drill-tiles/drill-catalogue';
import { Board } from '../../../board/board';
import { Fact } from '../../../fact/fact';
import { Icon } from '../../../icon/icon';
import { CountPipe } from '../../../numbers/quantities';
import { query } from '../../../remote/query';
import { QueryStatus } from '../../../remote/query-status';
import { followReport } from '../../../reviews/live-report';
import { MistakeCard } from '../mistakes/mistake-card';
import { isUnderWay } from '../../../reviews/review-progress';
import { exampleAmong } from './example';

/** The example is chosen among so many of the newest mistakes that the sentence counts. */
const CANDIDATES = 12;

/** The coach's sentence, the button that trains it, and one such mistake. It holds its place while the first is looked for. */
@Component({
  selector: 'app-headline',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Board, CountPipe, Fact, Icon, MistakeCard, QueryStatus, RouterLink],
  templateUrl: './headline.html',
  styleUrl: './headline.css',
})
export class Headline {
  readonly report = input.required<GamesReport>();

  protected readonly training = CATALOGUE.mistake.path;
  protected readonly startFen = INITIAL_FEN;
  protected readonly isLooking = computed(() => this.report().mistakes === 0 && isUnderWay(this.report()));
  protected readonly motif = computed(() => this.report().headline.motif ?? undefined);
  protected readonly filter = computed(() => ({ motif: this.motif(), inHeadline: this.motif() && true }));
  protected readonly examples = query(() =>
    this.report().mistakes > 0
      ? request('GET /games/mistakes', { query: { ...this.filter(), pageSize: CANDIDATES } })
      : null,
  );
  protected readonly example = linkedSignal({
    source: () => this.examples.value()?.mistakes,
    computation: (found, before?: { value: OwnMistakes['mistakes'][number] | undefined }) =>
      exampleAmong(found ?? [], before?.value),
  });

  constructor() {
    followReport(this.report, this.examples);
  }
}
