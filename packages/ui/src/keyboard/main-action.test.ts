import { ChangeDetectionStrategy, Component } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { MainAction, SETTLE_MILLIS } from './main-action';

@Component({
  selector: 'app-host',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MainAction],
  template: `<a href="/">Leave</a><button (appMainAction)="presses = presses + 1">Next</button>`,
})
class Host {
  presses = 0;
}

function appear() {
  const fixture = TestBed.createComponent(Host);
  fixture.detectChanges();
  const [link, button] = fixture.nativeElement.children;
  return { host: fixture.componentInstance, link, button };
}

function pressEnter(target: Element, repeat = false) {
  const event = new KeyboardEvent('keydown', { key: 'Enter', repeat, bubbles: true, cancelable: true });
  target.dispatchEvent(event);
  return event;
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('the second half of a doubled press or tap is ignored, and a later one is not', () => {
  const { host, button } = appear();
  jest.advanceTimersByTime(SETTLE_MILLIS - 1);
  pressEnter(document.body);
  button.click();
  expect(host.presses).toBe(0);

  jest.advanceTimersByTime(1);
  pressEnter(document.body);
  button.click();
  expect(host.presses).toBe(2);
});

test('a held Enter never presses it', () => {
  const { host, button } = appear();
  jest.advanceTimersByTime(SETTLE_MILLIS);
  pressEnter(document.body, true);
  expect(pressEnter(button, true).defaultPrevented).toBe(true);
  expect(host.presses).toBe(0);
});

test('Enter on a link is left to the link', () => {
  const { host, link } = appear();
  jest.advanceTimersByTime(SETTLE_MILLIS);
  expect(pressEnter(link).defaultPrevented).toBe(false);
  expect(host.presses).toBe(0);
});
