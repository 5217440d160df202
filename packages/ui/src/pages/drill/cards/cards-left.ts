import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { query } from '../../../remote/query';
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
  protected readonly text = computed(() => {
    const cards = this.cards();
    return cards && cardsLeftText(cards, Date.now());
  });
}
