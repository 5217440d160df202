import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { LEVELS } from '@chessdrills/drills';
import { Fact } from '@chessdrills/ui/fact/fact';
import { request } from '@chessdrills/ui/api/request';
import { DRILL_TITLES } from '@chessdrills/ui/drill-tiles/drill-catalogue';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { query } from '@chessdrills/ui/remote/query';
import { SecondsPipe } from '@chessdrills/ui/time/seconds';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { Address } from '../address';
import { PinnedMoment } from '../pinned-moment';
import { Run } from '../run/run';
import { CopyLink, Downloads } from '../run/run-links';
import { RunStatus } from '../run/run-status';
import { IDEA_NAMES, optionsOf } from '../words';
import { GroupTable } from './group-table';

const DAY_MILLIS = 24 * 60 * 60_000;
const LEVEL_NAMES = Object.fromEntries(LEVELS.map((level) => [level, `Level ${level}`]));

/** Days are UTC, so that a link means the same everywhere. */
function dayStart(day: string | undefined, daysOn = 0): string | undefined {
  const time = Date.parse(day ?? '');
  return Number.isNaN(time) ? undefined : new Date(time + daysOn * DAY_MILLIS).toISOString();
}

function filterIn({ drill = 'count', play, level, idea, library, from, to }: Fields): Fields {
  const filter = {
    drill: drill === 'all' ? '' : drill,
    play,
    level,
    idea,
    library,
    from: dayStart(from),
    before: dayStart(to, 1),
  };
  return Object.fromEntries(Object.entries(filter).filter(([, value]) => value));
}

@Component({
  selector: 'app-answers-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyLink, Downloads, Fact, GroupTable, PinnedMoment, RunStatus, SecondsPipe, WhenPipe],
  host: { class: 'stack' },
  templateUrl: './answers-page.html',
  styles: `
    form {
      --field-width: 8.5rem;
    }
    .links {
      gap: 0.4rem;
    }
    @media (max-width: 639px) {
      .field:first-child {
        grid-column: 1 / -1;
      }
    }
    @media (min-width: 900px) {
      form {
        grid-template-columns: repeat(4, 1fr);
      }
    }
  `,
})
export class AnswersPage {
  protected readonly address = new Address();
  private readonly filter = computed(() => filterIn(this.address.fields()));
  // The server checks what the address gave.
  protected readonly run = new Run(() => ({
    kind: 'statistics',
    moment: this.address.moment(),
    filter: this.filter(),
  }));

  /** The raw answers end where the statistics do. */
  protected readonly rawFilter = computed(() => ({ ...this.filter(), moment: this.run.result()?.moment }));

  private readonly libraries = query(() => request('GET /practice-libraries'));
  private readonly published = computed(() =>
    Object.fromEntries(
      (this.libraries.value()?.libraries ?? []).flatMap(({ id, name, own }) => (own ? [] : [[id, name]])),
    ),
  );
  protected readonly names = computed(() => ({
    drill: DRILL_TITLES,
    idea: IDEA_NAMES,
    level: { ...LEVEL_NAMES, ranked: 'Ranked', other: 'Other practice' },
    library: { ...this.published(), private: 'Members’ own positions' },
  }));
  protected readonly selects = computed(() => [
    { name: 'drill', label: 'Drill', options: optionsOf({ ...DRILL_TITLES, all: 'All drills' }) },
    {
      name: 'play',
      label: 'Played for',
      options: optionsOf({ '': 'Anything', ranked: 'A list', practice: 'Practice' }),
    },
    { name: 'level', label: 'Level', options: [{ value: '', label: 'Any' }, ...optionsOf(LEVEL_NAMES)] },
    { name: 'idea', label: 'Has a square with', options: optionsOf({ '': 'Any idea', ...IDEA_NAMES }) },
    { name: 'library', label: 'Library', options: optionsOf({ '': 'Any', ...this.published() }) },
  ]);
}
