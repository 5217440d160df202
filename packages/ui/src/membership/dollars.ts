import { Pipe, type PipeTransform } from '@angular/core';

/** US cents as a price, without the decimals of a round one. */
export function dollars(cents: number): string {
  const minimumFractionDigits = cents % 100 === 0 ? 0 : 2;
  return (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD', minimumFractionDigits });
}

@Pipe({ name: 'dollars' })
export class DollarsPipe implements PipeTransform {
  readonly transform = dollars;
}
