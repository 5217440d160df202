import { TestBed } from '@angular/core/testing';
import { provideRouter } from '@angular/router';
import { Actions } from '@ngrx/effects';
import { provideState, provideStore, Store } from '@ngrx/store';
import { firstValueFrom, map } from 'rxjs';
import { signedIn, signedOut, tabSettled } from './guards';
import { SessionApiActions } from './session.actions';
import { session } from './session.reducer';
import { giveTabTo, keepInTab, keptInTab } from './tab-storage';

test.each([
  ['signedIn', () => signedIn({}, { url: '/drill' }), { id: 'next' }],
  ['tabSettled', () => tabSettled(), { id: 'next' }],
  ['signedOut', () => signedOut(), null],
])('a page behind %s never reads what the tab’s last owner kept', async (_, guard, account) => {
  sessionStorage.clear();
  giveTabTo('last');
  keepInTab('draft', 'private');
  TestBed.configureTestingModule({ providers: [provideRouter([]), provideStore(), provideState(session)] });
  TestBed.inject(Actions).subscribe(({ type }) => {
    if (type === SessionApiActions.loaded.type) giveTabTo(account?.id ?? null);
  });

  const seen = firstValueFrom(TestBed.runInInjectionContext(guard).pipe(map((opens) => [opens, keptInTab('draft')])));
  TestBed.inject(Store).dispatch(SessionApiActions.loaded({ account }));

  expect(await seen).toEqual([true, null]);
});
