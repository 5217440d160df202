import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { expect, test } from '@jest/globals';
import { MoveField } from './move-field';

@Component({
  selector: 'app-host',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MoveField],
  template: `<app-move-field [fen]="fen()" (moved)="played.push($event.move)" />`,
})
class Host {
  readonly fen = signal('4k3/8/8/4p3/8/8/4P3/4K3 b - - 0 1');
  readonly played: unknown[] = [];
}

test('a move is read in the current position, though the page has not drawn it yet', async () => {
  const fixture = TestBed.createComponent(Host);
  await fixture.whenStable();
  fixture.componentInstance.fen.set('4k3/8/8/4p3/8/8/4P3/4K3 w - - 0 1');
  fixture.nativeElement.querySelector('input').value = 'e4';
  fixture.nativeElement.querySelector('form').dispatchEvent(new Event('submit'));
  const [e2, e4] = [12, 28];
  expect(fixture.componentInstance.played).toMatchObject([{ from: e2, to: e4 }]);
});
