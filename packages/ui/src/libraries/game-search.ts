import { Location } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { request } from '../api/request';
import { isKnown } from '../game/game-tags';
import { submittedFields, type Fields } from '../remote/fields';
import { Pager, pagedQuery } from '../remote/pager';
import { QueryStatus } from '../remote/query-status';
import type { LibraryScope } from './library-scope';

const PAGE_SIZE = 20;

@Component({
  selector: 'app-game-search',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Pager, QueryStatus, RouterLink],
  host: { class: 'card stack' },
  template: `
    <h2>Games</h2>
    <form class="fields" role="search" aria-label="Games" (submit)="search($event)">
      <label class="field">
        <span>Player</span>
        <input name="player" maxlength="100" autocomplete="off" [value]="filters()['player'] ?? ''" />
      </label>
      <label class="field">
        <span>Opening</span>
        <input
          name="opening"
          maxlength="100"
          autocomplete="off"
          placeholder="Name or ECO"
          [value]="filters()['opening'] ?? ''"
        />
      </label>
      <label class="field">
        <span>Year</span>
        <input name="year" type="number" min="1" max="9999" [value]="filters()['year'] ?? ''" />
      </label>
      <label class="field">
        <span>Result</span>
        <select name="result">
          @for (result of results; track result[0]) {
            <option [value]="result[0]" [selected]="result[0] === filters()['result']">{{ result[1] }}</option>
          }
        </select>
      </label>
      <button class="button">{{ page.loading() ? 'Searching…' : 'Search' }}</button>
    </form>
    <app-query-status [of]="page" />
    @if (page.value(); as found) {
      @if (found.games.length) {
        <table class="records" aria-label="Games" [attr.aria-busy]="page.loading()">
          <thead>
            <tr>
              <th scope="col">Players</th>
              <th scope="col">Result</th>
              <th scope="col">Year</th>
              <th scope="col">Opening</th>
            </tr>
          </thead>
          <tbody>
            @for (game of found.games; track game.number) {
              <tr>
                <th scope="row">
                  <a [routerLink]="['games', game.number]">
                    @if (isKnown(game.white) || isKnown(game.black)) {
                      <bdi>{{ game.white || '?' }}</bdi> – <bdi>{{ game.black || '?' }}</bdi>
                    } @else {
                      <bdi>{{ isKnown(game.event) ? game.event : 'Game ' + game.number }}</bdi>
                    }
                  </a>
                </th>
                <td class="nowrap">{{ game.result.replaceAll('1/2', '½') }}</td>
                <td>{{ game.year }}</td>
                <td class="wide">
                  <span class="soft">{{ game.eco }}</span>&ngsp;<bdi>{{ game.opening }}</bdi>
                </td>
              </tr>
            }
          </tbody>
        </table>
      } @else {
        <p class="empty" role="status">
          {{
            found.nextPageToken
              ? 'No match in this part of the library. Next searches on.'
              : page.trail().length
                ? 'No more games match.'
                : 'No game matches.'
          }}
        </p>
      }
      <app-pager label="Games, pages" [of]="page" />
    }
  `,
  styles: `
    form {
      --field-width: 8rem;
    }
    form button {
      min-height: 44px;
    }
  `,
})
export class GameSearch {
  readonly scope = input.required<LibraryScope>();
  readonly id = input.required<string>();

  private readonly route = inject(ActivatedRoute);
  private readonly router = inject(Router);
  private readonly location = inject(Location);
  protected readonly isKnown = isKnown;
  protected readonly results = Object.entries({
    '': 'Any',
    '1-0': 'White won',
    '0-1': 'Black won',
    '1/2-1/2': 'Drawn',
    '*': 'Unfinished',
  });
  protected readonly filters = signal<Fields>(this.route.snapshot.queryParams);
  protected readonly page = pagedQuery((pageToken) =>
    request(`GET ${this.scope().api}/:id/games`, {
      params: { id: this.id() },
      query: { ...this.filters(), pageSize: PAGE_SIZE, pageToken },
    }),
  );

  protected search(event: Event): void {
    const queryParams = Object.fromEntries(Object.entries(submittedFields(event)).filter(([, value]) => value));
    this.filters.set(queryParams);
    // Going back from a game then finds the same search. A navigation would scroll to the top.
    this.location.replaceState(this.router.createUrlTree([], { relativeTo: this.route, queryParams }).toString());
  }
}
