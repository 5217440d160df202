import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  untracked,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Router, RouterLink, Scroll } from '@angular/router';
import { filter } from 'rxjs';
import { EntryIndex } from './entry-index';
import { EntryView } from './entry-view';
import { linksOf, type Group } from './model';
import { ReferenceAddress } from './reference-address';

/** An index beside the open entry; on a phone, one or the other. Its content shows while no entry is open. */
@Component({
  selector: 'app-reference-browser',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [EntryIndex, EntryView, RouterLink],
  providers: [ReferenceAddress],
  host: { '[class.reading]': 'address.entryId()' },
  template: `
    <app-entry-index [groups]="groups()" />
    <div class="card stack">
      @if (address.entryId(); as id) {
        <a class="back small" routerLink="." [queryParams]="address.queryParams()">Back to the list</a>
        <!-- A loop, so that each entry starts with its own fields folded. -->
        @for (entry of open(); track entry.id) {
          <app-entry-view [entry]="entry" [usedBy]="usedBy()" />
        } @empty {
          <h2 tabindex="-1">Not in this API</h2>
          <p>
            Nothing is called <code>{{ id }}</code>. Search the list for a part of its name.
          </p>
        }
      } @else {
        <ng-content />
      }
    </div>
  `,
  styleUrls: ['../code.css', './reference-browser.css'],
})
export class ReferenceBrowser {
  readonly groups = input.required<Group[]>();
  protected readonly address = inject(ReferenceAddress);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  private readonly entries = computed(() => this.groups().flatMap(({ entries }) => entries));
  protected readonly open = computed(() => this.entries().filter(({ id }) => id === this.address.entryId()));
  protected readonly usedBy = computed(() =>
    this.entries().filter((entry) => linksOf(entry).includes(this.address.entryId() ?? '')),
  );

  private lastId: string | null = null;

  constructor() {
    // Each navigation ends by focusing the page and scrolling to its top, so this has to come after.
    const scrolled = toSignal(inject(Router).events.pipe(filter((event) => event instanceof Scroll)));
    afterRenderEffect(() => {
      scrolled();
      untracked(() => this.moveFocus());
    });
  }

  /** To the open entry or, once that is closed, back to its link. */
  private moveFocus(): void {
    const id = this.address.entryId();
    const links = [...this.host.querySelectorAll<HTMLElement>('[data-entry]')];
    const link = links.find(({ dataset }) => dataset['entry'] === (id ?? this.lastId));
    this.lastId = id;
    if (!id) return link?.focus();

    this.host.querySelector('h2')?.focus({ preventScroll: true });
    // Not `scrollIntoView`, which would move the page as well as the list.
    const list = link?.closest('nav');
    if (!link || !list) return;
    const top = link.offsetTop - list.scrollTop;
    const room = Math.min(list.clientHeight, innerHeight - list.getBoundingClientRect().top);
    if (top < 0 || top > room - 20) list.scrollTop = link.offsetTop - room / 3;
  }
}
