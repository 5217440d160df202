import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Icon } from '../icon/icon';
import { LeavesFocus } from '../keyboard/leaves-focus';
import { Sounds } from './sounds';

@Component({
  selector: 'app-mute-button',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, LeavesFocus],
  template: `
    <button
      type="button"
      class="button quiet"
      appLeavesFocus
      aria-label="Mute sounds"
      [attr.aria-pressed]="!sounds.isOn()"
      [title]="sounds.isOn() ? 'Sounds are on' : 'Sounds are off'"
      (click)="sounds.toggle()"
    >
      <app-icon [name]="sounds.isOn() ? 'sound' : 'muted'" />
    </button>
  `,
  styles: `
    :host {
      display: flex;
      margin-right: -8px;
    }
    button {
      min-height: 40px;
      padding: 0 10px;
      color: var(--ink-soft);
      outline-offset: -3px;
    }
  `,
})
export class MuteButton {
  protected readonly sounds = inject(Sounds);
}
