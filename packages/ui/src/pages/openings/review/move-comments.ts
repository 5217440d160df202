import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Answered } from './line.reducer';
import { alternatives } from './words';

/** What the file says about an answered move, and the other prepared ones. */
@Component({
  selector: 'app-move-comments',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'contents' },
  template: `
    @for (note of notes(); track $index) {
      <p class="comment" [class.mistake]="note.isMistake">
        <strong>{{ note.move }}</strong>&ngsp;<bdi>{{ note.text }}</bdi>
      </p>
    }
    @if (others()) {
      <p class="small soft">Also prepared instead of {{ answered().verdict.expected }}: {{ others() }}</p>
    }
  `,
  styles: `
    p {
      margin: 0 4px;
    }
    .comment {
      padding: 0.4rem 0.7rem;
      border-radius: 10px;
      background: var(--well);
      font-size: 0.9375rem;
    }
    .mistake {
      background: var(--miss-wash);
    }
    strong {
      margin-right: 0.2rem;
    }
  `,
})
export class MoveComments {
  readonly answered = input.required<Answered>();

  protected readonly others = computed(() => alternatives(this.answered().verdict).join(', '));
  protected readonly notes = computed((): { move: string; text: string; isMistake?: boolean }[] => {
    const { question, verdict } = this.answered();
    return [
      { move: `${verdict.given}?`, text: verdict.mistakeComment, isMistake: true },
      { move: verdict.expected, text: verdict.comment },
      { move: question.moves.length ? `After ${question.moves.at(-1)}` : 'At the start', text: verdict.leadComment },
      ...verdict.finalComments.map(({ reply, comment }) => ({
        move: `After ${verdict.expected} ${reply}`,
        text: comment,
      })),
    ].filter(({ text }) => text);
  });
}
