import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatSlideToggle } from '@angular/material/slide-toggle';

let made = 0;

/** A setting that is on or off. Its content says what it does. */
@Component({
  selector: 'app-switch',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatSlideToggle],
  template: `
    <p>
      <strong [id]="id">{{ label() }}</strong>
      <span class="small soft" [id]="id + '-help'"><ng-content /></span>
    </p>
    <mat-slide-toggle
      hideIcon
      [aria-labelledby]="id"
      [aria-describedby]="id + '-help'"
      [checked]="on()"
      [disabled]="disabled()"
      (change)="switched.emit($event.checked)"
    />
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 1rem;
    }
    p {
      display: grid;
    }
    strong {
      font-weight: 650;
    }
  `,
})
export class Switch {
  readonly label = input.required<string>();
  readonly on = input.required<boolean>();
  readonly disabled = input(false);
  readonly switched = output<boolean>();
  protected readonly id = `switch-${++made}`;
}
