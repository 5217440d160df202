import { provideHttpClient } from '@angular/common/http';
import { HttpTestingController, provideHttpClientTesting } from '@angular/common/http/testing';
import { TestBed } from '@angular/core/testing';
import { provideRouter } from '@angular/router';
import { provideMockStore } from '@ngrx/store/testing';
import { RankingsPage } from './rankings-page';

const pageOf = (rank, username, nextPageToken) => ({
  list: 'normal',
  total: 2,
  rules: {},
  entries: [{ rank, username, efficiency: 2, meanSeconds: 2, meanError: 0, answers: 30 }],
  nextPageToken,
});

test('“Show more” asks again after a failure, and keeps the rows so far', () => {
  const store = provideMockStore({ initialState: { session: {} } });
  TestBed.configureTestingModule({
    providers: [provideHttpClient(), provideHttpClientTesting(), provideRouter([]), store],
  });
  const fixture = TestBed.createComponent(RankingsPage);
  fixture.componentRef.setInput('list', 'normal');
  function reply(body, status = 200) {
    TestBed.tick();
    TestBed.inject(HttpTestingController)
      .expectOne(({ url }) => url.includes('/rankings/normal'))
      .flush(body, { status, statusText: 'Any' });
    TestBed.tick();
  }
  const showMore = () => fixture.nativeElement.querySelector('.list > button').click();

  reply(pageOf(1, 'first', 'next'));
  showMore();
  reply({}, 500);
  showMore();
  reply(pageOf(2, 'second', null));
  expect(fixture.nativeElement.querySelector('app-leaderboard').textContent).toMatch(/first.*second/s);
});
