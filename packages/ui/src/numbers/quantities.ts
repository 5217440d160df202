import { Pipe, type PipeTransform } from '@angular/core';

/** A count with its thousands marked, and with a noun if one is given: "3,947 games". */
export function counted(count: number, one = '', many = one && `${one}s`): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? one : many}`.trim();
}

@Pipe({ name: 'count' })
export class CountPipe implements PipeTransform {
  readonly transform = counted;
}

@Pipe({ name: 'bytes' })
export class BytesPipe implements PipeTransform {
  transform(bytes: number): string {
    return bytes >= 1e9 ? `${bytes / 1e9} GB` : `${bytes / 1e6} MB`;
  }
}
