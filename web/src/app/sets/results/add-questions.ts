import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { SetDetails } from '@chessdrills/contracts/http';
import { MOST_SET_QUESTIONS } from '@chessdrills/drills/sets/limits';
import { request } from '@chessdrills/ui/api/request';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import { query } from '@chessdrills/ui/remote/query';
import { MAKING_PATIENCE_MILLIS } from '@chessdrills/ui/sets/patience';
import { PartFields } from '../making/part-fields';
import { draftPart, toPart } from '../making/parts';

@Component({
  selector: 'app-add-questions',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, PartFields, RouterLink],
  template: `
    @if (room() > 0) {
      <app-action-dialog
        label="Add questions"
        heading="Add questions"
        confirm="Add"
        [request]="add"
        (done)="startAgain()"
      >
        <!-- The dialog resets its form after a change, so each round gets new fields. -->
        @for (each of [round()]; track each) {
          <app-part-fields [libraries]="libraries.value()?.libraries ?? []" [most]="room()" [(part)]="part" />
        }
        <p class="small soft">
          There is room for {{ room() }} more. To ask about a position of your own, use “Add to a set” on
          <a routerLink="/board">the board</a>.
        </p>
      </app-action-dialog>
    }
  `,
})
export class AddQuestions {
  readonly set = input.required<SetDetails>();

  protected readonly libraries = query(() => request('GET /practice-libraries'));
  protected readonly room = computed(() => MOST_SET_QUESTIONS - this.set().drills.length);
  protected readonly part = signal(draftPart('safe', 1));
  protected readonly round = signal(0);

  protected readonly add = () =>
    request('POST /sets/:id/parts', {
      params: { id: this.set().id },
      body: { parts: [toPart(this.part())] },
      patienceMillis: MAKING_PATIENCE_MILLIS,
      confirmation: 'Added to the end of the set.',
    });

  protected startAgain(): void {
    this.part.update((part) => ({ ...part, count: 1 }));
    this.round.update((round) => round + 1);
  }
}
