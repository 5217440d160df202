import { ChangeDetectionStrategy, Component, input, linkedSignal } from '@angular/core';
import { STARTERS } from '@chessdrills/drills';
import { request } from '../../../api/request';
import { query } from '../../../remote/query';
import { QueryStatus } from '../../../remote/query-status';
import { RepertoireExits } from '../../../repertoire-exits/repertoire-exits';
import { Choice, type Option } from '../../../forms/choice';
import { LineSearch } from './line-search';
import { RepertoireList } from './repertoire-list';
import { StarterSets } from './starter-sets';
import { TodayCard } from './today-card';
import { UploadForm } from './upload-form';

type Way = 'starters' | 'search' | 'upload';

@Component({
  selector: 'app-openings-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, LineSearch, QueryStatus, RepertoireExits, RepertoireList, StarterSets, TodayCard, UploadForm],
  host: { class: 'page medium' },
  template: `
    <div class="stack tight">
      <h1>Openings</h1>
      <p class="soft">Play through your lines. Each move comes back just before you would forget it.</p>
    </div>
    <app-query-status [of]="own" />
    @if (own.value(); as own) {
      @if (own.progress.cards) {
        <app-today-card [progress]="own.progress" />
      }
      @if (own.repertoires.length) {
        <section class="stack">
          <h2>Your repertoires</h2>
          <app-repertoire-list [repertoires]="own.repertoires" />
        </section>
        <app-repertoire-exits isAside />
      }
      <section class="stack">
        <h2>{{ own.repertoires.length ? 'Study more' : 'Choose what to study' }}</h2>
        @if (own.progress.cards && !own.repertoires.length) {
          <p class="soft">Until you choose, your reviews come from “{{ standIn }}”.</p>
        }
        <app-choice bare label="What to study" [options]="ways" [value]="way()" (chosen)="way.set($event)" />
        @switch (way()) {
          @case ('starters') {
            <app-starter-sets [repertoires]="own.repertoires" />
          }
          @case ('search') {
            <app-line-search [initial]="search() ?? ''" />
          }
          @case ('upload') {
            <app-upload-form class="card" />
          }
        }
      </section>
    }
  `,
})
export class OpeningsPage {
  /** From the address: what to look for among the named lines. */
  readonly search = input<string>();

  protected readonly own = query(() => request('GET /openings/repertoires'));
  protected readonly standIn = STARTERS[0].name;
  protected readonly way = linkedSignal<Way>(() => (this.search() ? 'search' : 'starters'));
  protected readonly ways: Option<Way>[] = [
    { value: 'starters', label: 'Starter sets' },
    { value: 'search', label: 'Named lines' },
    { value: 'upload', label: 'Your own' },
  ];
}
