import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Game } from '@chessdrills/contracts/http';
import { knownTags } from './game-tags';

@Component({
  selector: 'app-tag-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <dl class="small">
      @for (tag of known(); track $index) {
        <dt class="soft">{{ tag[0] }}</dt>
        <dd>
          <bdi>{{ tag[1] }}</bdi>
        </dd>
      }
    </dl>
  `,
  styles: `
    dl {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: 0 1rem;
      padding: 0 4px;
    }
    dt {
      max-width: 9rem;
      overflow-wrap: anywhere;
    }
  `,
})
export class TagList {
  readonly tags = input.required<Game['tags']>();

  protected readonly known = computed(() => knownTags(this.tags()));
}
