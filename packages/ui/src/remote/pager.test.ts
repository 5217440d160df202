import { signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { expect, test } from '@jest/globals';
import { NEVER } from 'rxjs';
import { BACKEND } from '../api/backend';
import { request } from '../api/request';
import { pagedQuery } from './pager';

test('a paged query asks for the last page of its trail, and for the first once a filter changes', () => {
  const asked = [];
  const backend = ({ query }) => {
    asked.push(query);
    return NEVER;
  };
  TestBed.configureTestingModule({ providers: [{ provide: BACKEND, useValue: backend }] });
  const search = signal('a');
  const members = TestBed.runInInjectionContext(() =>
    pagedQuery((pageToken) => request('GET /admin/members', { query: { search: search(), pageToken } })),
  );
  TestBed.tick();
  members.trail.set(['second', 'third']);
  TestBed.tick();
  search.set('b');
  TestBed.tick();
  expect(asked).toEqual([{ search: 'a' }, { search: 'a', pageToken: 'third' }, { search: 'b' }]);
});
