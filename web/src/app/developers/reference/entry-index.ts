import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Group } from './model';
import { Prose } from './prose';
import { ReferenceAddress } from './reference-address';
import { ANY_KEY, NO_SIGN_IN, search } from './search';

/** The search form, and the entries that it finds. */
@Component({
  selector: 'app-entry-index',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Prose, RouterLink],
  templateUrl: './entry-index.html',
  styleUrls: ['../code.css', './entry-index.css'],
})
export class EntryIndex {
  readonly groups = input.required<Group[]>();
  protected readonly address = inject(ReferenceAddress);

  protected readonly accessChoices = computed(() => {
    const accesses = this.groups().flatMap(({ entries }) => entries.flatMap(({ access }) => access ?? []));
    // A link can name a scope that only the other API has.
    const linked = [this.address.filter().access].filter((each) => each && each !== NO_SIGN_IN && each !== ANY_KEY);
    const scopes = [...new Set([...accesses.flatMap(({ scopes }) => scopes), ...linked])].sort();
    const open = [
      { value: NO_SIGN_IN, label: 'No sign-in' },
      { value: ANY_KEY, label: 'Any scope' },
    ];
    return [
      { value: '', label: 'All' },
      // Every RPC needs a key.
      ...(accesses.some(({ isOpen }) => isOpen) ? open : []),
      ...scopes.map((scope) => ({ value: scope, label: scope })),
    ];
  });

  protected readonly found = computed(() => search(this.groups(), this.address.filter()));
  protected readonly count = computed(() => this.found().flatMap(({ entries }) => entries).length);
  protected readonly isFiltered = computed(() => Object.keys(this.address.queryParams()).length > 0);

  /** A filter opens all that it finds. An entry opens its own group, and leaves the others as they were. */
  protected readonly openGroups = linkedSignal<{ filter: string; id: string | null }, ReadonlySet<string>>({
    source: () => ({ filter: JSON.stringify(this.address.filter()), id: this.address.entryId() }),
    computation: ({ filter, id }, previous) => {
      const names = (groups: Group[]) => groups.map(({ name }) => name);
      const others = previous?.source.filter === filter ? previous.value : this.isFiltered() ? names(this.found()) : [];
      const own = this.found().filter(({ entries }) => entries.some((entry) => entry.id === id));
      return new Set([...others, ...names(own)]);
    },
  });

  protected showEverything(field: HTMLInputElement): void {
    this.address.changeFilter({ text: '', access: '' });
    // At once, as a key that is pressed before the next render would add to the old text.
    field.value = '';
    field.focus();
  }

  protected toggle(name: string): void {
    this.openGroups.update((names) => {
      const next = new Set(names);
      if (!next.delete(name)) next.add(name);
      return next;
    });
  }
}
