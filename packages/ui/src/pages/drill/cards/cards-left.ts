import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Store } from '@ngrx/store';
import { query } from '../../../remote/query';
import { selectProgress } from '../../../sitting/sitting.selectors';
import { cardsRequest } from './cards-request';
import { cardsLeftText } from './words';

/** For a sitting's summary: how many cards still wait, or when the next is due. */
@Component({
  selector: 'app-cards-left',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'contents' },
  template: `
    @if (text(); as text) {
      <p>{{ text }}</p>
    }
  `,
})
export class CardsLeft {
  private readonly cards = query(cardsRequest).value;
  private readonly progress = inject(Store).selectSignal(selectProgress);
  protected readonly text = computed(() => {
    const cards = this.cards();
    return cards && cardsLeftText(cards, this.progress().errors.some(Boolean), Date.now());
  });
}
