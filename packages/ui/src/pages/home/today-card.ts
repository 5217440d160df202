import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Step } from '../../today/steps';
import { Icon } from '../../icon/icon';
import type { NextUp } from '../../today/next-up';

@Component({
  selector: 'app-today-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, RouterLink],
  template: `
    <section aria-label="Today" [attr.aria-busy]="!next()">
      <div class="stack tight">
        <p class="eyebrow">Today</p>
        <h2>{{ next()?.title ?? 'Loading…' }}</h2>
        <p class="detail">{{ next()?.detail }}</p>
        @if (next() && steps().length > 1) {
          <ol aria-label="Steps">
            @for (step of steps(); track step.task) {
              <li>
                {{ step.name }}
                @if (step.left) {
                  <strong>{{ step.left }} <span class="visually-hidden">left</span></strong>
                } @else {
                  <app-icon name="tick" /><span class="visually-hidden">done</span>
                }
              </li>
            }
          </ol>
        }
      </div>
      @if (next(); as next) {
        <a class="button" [routerLink]="next.path" [queryParams]="next.params">
          {{ next.action }} <app-icon name="arrow" />
        </a>
      }
    </section>
    @if (next()?.unfinished; as sitting) {
      <p class="small soft">
        Or finish <a [routerLink]="sitting.path" [queryParams]="sitting.params">{{ sitting.title }}</a>, with
        {{ sitting.detail }}
      </p>
    }
  `,
  styleUrl: './today-card.css',
})
export class TodayCard {
  readonly next = input.required<NextUp | null>();
  readonly steps = input.required<Step[]>();
}
