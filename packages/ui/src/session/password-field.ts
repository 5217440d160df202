import {
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  input,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, merge } from 'rxjs';

let lastId = 0;

@Component({
  selector: 'app-password-field',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'field', '[attr.name]': 'null' },
  template: `
    <span
      ><label [for]="id">{{ label() }}</label></span
    >
    <div>
      <input
        #box
        required
        autocapitalize="none"
        spellcheck="false"
        [id]="id"
        [name]="name()"
        [type]="revealed() ? 'text' : 'password'"
        [autocomplete]="choosing() ? 'new-password' : 'current-password'"
        [attr.aria-invalid]="invalid()"
        [attr.aria-describedby]="choosing() ? id + '-hint' : null"
      />
      <button type="button" class="button quiet compact" (click)="revealed.set(!revealed())">
        {{ revealed() ? 'Hide' : 'Show' }}
      </button>
    </div>
    @if (choosing()) {
      <small [id]="id + '-hint'">At least 8 characters.</small>
    }
  `,
  styles: `
    div {
      position: relative;
    }
    div input {
      padding-right: 4.75rem;
    }
    button {
      position: absolute;
      top: 2px;
      right: 2px;
    }
  `,
})
export class PasswordField {
  readonly label = input.required<string>();
  readonly name = input.required<string>();
  /** It is a new password, not one to be checked. */
  readonly choosing = input(false, { transform: booleanAttribute });
  readonly invalid = input(false);

  protected readonly id = `password-${++lastId}`;
  protected readonly revealed = signal(false);
  private readonly box = viewChild.required<ElementRef<HTMLInputElement>>('box');

  constructor() {
    // A closed dialog keeps its fields, and a password must not wait there for the next person.
    merge(...['close', 'reset'].map((type) => fromEvent(document, type, { capture: true })))
      .pipe(takeUntilDestroyed())
      .subscribe(({ target }) => {
        const box = this.box().nativeElement;
        if (!(target as Element).contains(box)) return;
        box.value = '';
        this.revealed.set(false);
      });
  }
}
