import { Pipe, type PipeTransform } from '@angular/core';

export function inSeconds(seconds: number | null | undefined, digits = 1): string {
  return typeof seconds === 'number' ? `${seconds.toFixed(digits)}\u00a0s` : '–';
}

@Pipe({ name: 'seconds' })
export class SecondsPipe implements PipeTransform {
  readonly transform = inSeconds;
}
