import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, output } from '@angular/core';

/** The code pages that chess programs write, by the languages that use them. An empty name is the reader's default. */
const ENCODINGS = [
  { name: '', label: 'Unicode or Western European' },
  { name: 'windows-1250', label: 'Central European (Windows-1250)' },
  { name: 'iso-8859-2', label: 'Central European (ISO-8859-2)' },
  { name: 'windows-1251', label: 'Cyrillic (Windows-1251)' },
  { name: 'koi8-r', label: 'Cyrillic (KOI8-R)' },
  { name: 'ibm866', label: 'Cyrillic (DOS)' },
  { name: 'windows-1257', label: 'Baltic (Windows-1257)' },
  { name: 'windows-1253', label: 'Greek (Windows-1253)' },
  { name: 'windows-1254', label: 'Turkish (Windows-1254)' },
  { name: 'windows-1255', label: 'Hebrew (Windows-1255)' },
  { name: 'windows-1256', label: 'Arabic (Windows-1256)' },
  { name: 'windows-1258', label: 'Vietnamese (Windows-1258)' },
  { name: 'gb18030', label: 'Chinese, simplified (GB18030)' },
  { name: 'big5', label: 'Chinese, traditional (Big5)' },
  { name: 'shift_jis', label: 'Japanese (Shift JIS)' },
  { name: 'euc-kr', label: 'Korean (EUC-KR)' },
  { name: 'macintosh', label: 'Western European (old Mac)' },
];

/** Shows some of a file's names as they were read, and asks for another encoding if they look wrong. */
@Component({
  selector: 'app-read-again',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack tight', role: 'group', 'aria-label': 'Letters in the file' },
  template: `
    <p class="small" aria-live="polite">
      <span class="soft">Some of the file’s text, as it was read:</span>
      @for (text of sample(); track text) {
        &ngsp;<bdi class="text">{{ text }}</bdi>
      }
    </p>
    <div class="choose">
      <label class="field">
        <span>Wrong letters? Read again as…</span>
        <select #list (change)="wanted.set(list.value)">
          @for (it of others(); track it.name) {
            <option [value]="it.name" [selected]="it.name === wanted()">{{ it.label }}</option>
          }
        </select>
      </label>
      <button
        type="button"
        class="button compact"
        [attr.aria-disabled]="busy()"
        (click)="busy() || chosen.emit(wanted())"
      >
        {{ busy() ? 'Reading…' : action() }}
      </button>
    </div>
  `,
  styles: `
    .text {
      display: inline-block;
      margin-top: 0.2rem;
      padding: 0 0.4rem;
      border-radius: 6px;
      background: var(--well);
      overflow-wrap: anywhere;
    }
    .choose {
      display: flex;
      flex-wrap: wrap;
      align-items: end;
      gap: 0.5rem;
    }
    .field {
      flex: 0 1 20rem;
      min-width: 0;
    }
    button {
      min-height: 44px;
    }
  `,
})
export class ReadAgain {
  readonly sample = input.required<readonly string[]>();
  /** The one that it was read in. */
  readonly encoding = input<string | null>();
  readonly busy = input(false);
  readonly action = input('Read again');
  readonly chosen = output<string>();

  protected readonly others = computed(() => ENCODINGS.filter(({ name }) => name !== (this.encoding() ?? '')));
  protected readonly wanted = linkedSignal(() => this.others()[0]?.name ?? '');
}
