import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon } from '../../icon/icon';
import { Autofocus } from '../../keyboard/autofocus';
import { Notice } from '../../notice/notice';
import { AFTER_SITTING } from '../../sitting/after-sitting';
import { Streak } from '../../streak/streak';
import { DrillResults } from './drill-results';
import { todayPlan } from '../../today/today-plan';
import { mendedText, playedText, tomorrowLines } from './words';

/** The summary of the day's session: what moved, the streak, and what comes tomorrow. */
@Component({
  selector: 'app-today-ending',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, DrillResults, Icon, NgComponentOutlet, Notice, RouterLink, Streak],
  host: { class: 'page narrow' },
  templateUrl: './today-ending.html',
  styleUrl: './today-ending.css',
})
export class TodayEnding {
  readonly again = output();

  protected readonly afterSitting = inject(AFTER_SITTING);
  protected readonly plan = todayPlan();
  protected readonly words = { mendedText, playedText, tomorrowLines };
}
