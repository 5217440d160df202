import { Location } from '@angular/common';
import { computed, inject, linkedSignal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import type { Fields } from '@chessdrills/ui/remote/fields';

/** The fields that are filled in, as a query string. */
function queryOf(fields: Fields): string {
  return new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  ).toString();
}

/** A page's parameters, which live in its address. */
export class Address {
  private readonly location = inject(Location);
  private readonly opened = toSignal(inject(ActivatedRoute).queryParams, { requireSync: true });
  readonly fields = linkedSignal<Fields>(() => this.opened());
  /** Undefined stands for now. */
  readonly moment = computed(() => this.fields()['at'] || undefined);

  /** For a change that is still under way, as browsers limit how often an address may be rewritten. */
  preview(change: Fields): void {
    this.fields.update((fields) => ({ ...fields, ...change }));
  }

  set(change: Fields): void {
    this.preview(change);
    this.write(this.fields());
  }

  /** Takes the value of the named control that an event came from. */
  take({ target }: Event): void {
    const { name, value, type, checked } = target as HTMLInputElement;
    this.set({ [name]: type === 'checkbox' && !checked ? '' : value });
  }

  /** Writes the moment into the address, and returns it whole. */
  pin(moment: string): string {
    this.write({ ...this.fields(), at: moment });
    return location.href;
  }

  // A navigation would scroll, and take the focus from the form.
  private write(fields: Fields): void {
    this.location.replaceState(location.pathname, queryOf(fields), this.location.getState());
  }
}
