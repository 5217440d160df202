import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { RulesPreview } from '@chessdrills/contracts/http';
import { SecondsPipe } from '@chessdrills/ui/time/seconds';
import { PersonLink } from '../people/person-link';

@Component({
  selector: 'app-preview-table',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PersonLink, SecondsPipe],
  host: { class: 'stack tight' },
  template: `
    @let entries = preview().entries;
    @if (entries.length) {
      <table class="records" aria-label="The list under these rules">
        <thead>
          <tr>
            <th scope="col">Rank and member</th>
            <th scope="col" class="number">Efficiency</th>
            <th scope="col" class="number">Now</th>
            <th scope="col" class="number">Move</th>
          </tr>
        </thead>
        <tbody>
          @for (entry of entries; track entry.member.id) {
            <tr>
              <th scope="row">
                <span class="rank soft">{{ entry.rank }}</span>&ngsp;<app-person-link
                  tab="record"
                  [person]="entry.member"
                />
              </th>
              <td class="number" data-label="Efficiency">{{ entry.efficiency | seconds: 2 }}</td>
              <td class="number soft" data-label="Now">{{ entry.currentEfficiency | seconds: 2 }}</td>
              <td class="number">
                @if (entry.currentRank === null) {
                  <span class="tag mark">Joins</span>
                } @else if (entry.currentRank > entry.rank) {
                  <span class="tag brand">Up {{ entry.currentRank - entry.rank }}</span>
                } @else if (entry.currentRank < entry.rank) {
                  <span class="tag warn">Down {{ entry.rank - entry.currentRank }}</span>
                } @else {
                  <span class="tag">Same</span>
                }
              </td>
            </tr>
          }
        </tbody>
      </table>
      @if (preview().total > entries.length) {
        <p class="small soft">The first {{ entries.length }} of {{ preview().total }}.</p>
      }
    } @else {
      <p class="empty">Nobody would be on this list.</p>
    }
  `,
  styles: `
    th {
      overflow-wrap: anywhere;
    }
    .rank {
      display: inline-block;
      min-width: 1.5rem;
    }
  `,
})
export class PreviewTable {
  readonly preview = input.required<RulesPreview>();
}
