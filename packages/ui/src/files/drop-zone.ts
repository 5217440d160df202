import { ChangeDetectionStrategy, Component, input, output, signal } from '@angular/core';

/** Takes files from a button, or dropped anywhere on the page, where a near miss would open them in the browser. */
@Component({
  selector: 'app-drop-zone',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    '[class.over]': 'over()',
    '(document:dragover)': 'hover($event)',
    '(document:dragleave)': 'over.set(false)',
    '(document:drop)': 'drop($event)',
  },
  template: `
    <p>
      <strong>Drop {{ what() }} here</strong>
    </p>
    <label class="button primary">
      Choose a file
      <input
        #input
        class="visually-hidden"
        type="file"
        [attr.accept]="accept()"
        [multiple]="multiple()"
        (change)="pick(input)"
      />
    </label>
    <p class="small soft"><ng-content /></p>
  `,
  styles: `
    :host {
      display: grid;
      justify-items: center;
      gap: 0.75rem;
      padding: 1.5rem 1rem;
      border: 2px dashed var(--line-strong);
      border-radius: 18px;
      text-align: center;
    }
    :host(.over) {
      border-color: var(--brand);
      background: var(--brand-wash);
    }
    label {
      position: relative;
      cursor: pointer;
    }
    label:has(:focus-visible) {
      outline: 3px solid var(--brand);
      outline-offset: 2px;
    }
  `,
})
export class DropZone {
  readonly what = input('a .pgn, .zip, .gz or .zst file');
  /** Never for PGN: given any list, iOS greys out the types that it does not know, and it does not know .pgn. */
  readonly accept = input<string>();
  readonly multiple = input(true);
  readonly chosen = output<File[]>();
  protected readonly over = signal(false);

  protected hover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.over.set(true);
  }

  protected drop(event: DragEvent): void {
    this.over.set(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    this.chosen.emit(files);
  }

  protected pick(input: HTMLInputElement): void {
    this.chosen.emit([...(input.files ?? [])]);
    // Or choosing the same file again would be no change.
    input.value = '';
  }
}
