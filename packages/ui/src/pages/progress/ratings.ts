import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { DrillName } from '@chessdrills/contracts/http';
import { request } from '../../api/request';
import { entryOf } from '../../drill-tiles/count-entry';
import { DRILL_TITLES } from '../../drill-tiles/drill-catalogue';
import { query } from '../../remote/query';
import { QueryStatus } from '../../remote/query-status';
import { WhenPipe } from '../../time/when';
import { answersText } from './measures';
import { RatingChart } from './rating-chart';

/** Each drill's rating, and the chosen one over time. It opens on the drill with the most answers. */
@Component({
  selector: 'app-ratings',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [QueryStatus, RatingChart, RouterLink, WhenPipe],
  host: { class: 'stack' },
  templateUrl: './ratings.html',
  styleUrls: ['./as-table.css', './ratings.css'],
})
export class Ratings {
  protected readonly ratings = query(() => request('GET /ratings'));
  protected readonly history = query(() => request('GET /ratings/history'));
  protected readonly chosen = signal<DrillName | undefined>(undefined);
  protected readonly titles = DRILL_TITLES;
  protected readonly answersText = answersText;

  protected readonly shown = computed(() => {
    const byAnswers = [...(this.ratings.value()?.ratings ?? [])].sort((a, b) => b.answers - a.answers);
    const own = byAnswers.find(({ drill }) => drill === this.chosen()) ?? byAnswers[0];
    const points = this.history.value()?.drills.find(({ drill }) => drill === own?.drill)?.points ?? [];
    return own && { ...own, name: DRILL_TITLES[own.drill], path: entryOf(own.drill).path, points };
  });
}
