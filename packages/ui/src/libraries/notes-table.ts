import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { ImportNote } from '@chessdrills/contracts/http';

@Component({
  selector: 'app-notes-table',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <table class="records" [attr.aria-label]="label()">
      <thead>
        <tr>
          <th scope="col">Game</th>
          <th scope="col">Line</th>
          <th scope="col">Cause</th>
        </tr>
      </thead>
      <tbody>
        @for (note of notes(); track $index) {
          <tr>
            <td data-label="Game">{{ note.record }}</td>
            <td data-label="Line">
              {{ note.line }}
              @if (note.entry) {
                <span class="soft"
                  >of <bdi>{{ note.entry }}</bdi></span
                >
              }
            </td>
            <td class="wide">
              <bdi>{{ note.reason }}</bdi>
            </td>
          </tr>
        }
      </tbody>
    </table>
  `,
})
export class NotesTable {
  readonly label = input.required<string>();
  readonly notes = input.required<ImportNote[]>();
}
