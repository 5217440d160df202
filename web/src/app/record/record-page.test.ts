import { provideHttpClient } from '@angular/common/http';
import { HttpTestingController, provideHttpClientTesting } from '@angular/common/http/testing';
import { TestBed } from '@angular/core/testing';
import { Changes } from '@chessdrills/ui/api/changes';
import RecordPage from './record-page';

function setUp() {
  TestBed.configureTestingModule({ providers: [provideHttpClient(), provideHttpClientTesting()] });
  const page = TestBed.runInInjectionContext(() => new RecordPage());
  /** Answers the requests under way whose path has this in it. */
  async function reply(path, body) {
    await Promise.resolve();
    TestBed.tick();
    const requests = TestBed.inject(HttpTestingController).match(({ url }) => url.includes(path));
    for (const request of requests) if (!request.cancelled) request.flush(body);
  }
  return { page, reply };
}

test('a reset drops the old standing on that list at once', async () => {
  const { page, reply } = setUp();
  await reply('/rankings/', { own: { rank: 3 } });
  await Promise.all([page.reset('blitz'), reply('/record/reset', {})]);
  expect([page.standings.normal.value(), page.standings.blitz.value()]).toEqual([{ own: { rank: 3 } }, undefined]);
});

test('a chosen default is shown only until the record has it, so that another tab’s choice shows later', async () => {
  const { page, reply } = setUp();
  await reply('/record', { defaultLists: 'both' });
  await Promise.all([page.chooseDefault('blitz'), reply('/default-lists', {})]);
  expect(page.chosenDefault()).toBe('blitz');
  await reply('/record', { defaultLists: 'blitz' });
  expect(page.chosenDefault()).toBeNull();

  TestBed.inject(Changes).announce();
  await reply('/record', { defaultLists: 'normal' });
  expect(page.chosenDefault()).toBeNull();
});
