import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { TimelineSource } from '@chessdrills/contracts/http';
import { Choice, type Option } from '@chessdrills/ui/forms/choice';
import { MemberTimeline } from '../people/member-timeline';

const SOURCES: Option<TimelineSource | ''>[] = [
  { value: '', label: 'All' },
  { value: 'account', label: 'Account' },
  { value: 'billing', label: 'Billing' },
  { value: 'drill', label: 'Play' },
];

@Component({
  selector: 'app-timeline-tab',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, MemberTimeline, RouterLink],
  host: { class: 'card stack' },
  template: `
    <div class="row apart">
      <h2>Timeline</h2>
      <app-choice label="Events to show" bare [options]="sources" [value]="source()" (chosen)="source.set($event)" />
    </div>
    <app-member-timeline [memberId]="id()" [source]="source()" />
    <p class="small">
      <a routerLink="/console/audit" [queryParams]="{ member: id() }">This member in the audit log</a>
    </p>
  `,
})
export default class TimelineTab {
  readonly id = input.required<string>();

  protected readonly sources = SOURCES;
  protected readonly source = signal<TimelineSource | ''>('');
}
