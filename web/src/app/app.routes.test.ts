import type { Route, Routes } from '@angular/router';
import { ARTICLE_ROUTES } from '@chessdrills/content/article';
import { ALIASES, PUBLIC_PAGES, SIGNED_IN_ROUTES, UNLISTED_ROUTES } from '@chessdrills/content/routes';
import { signedIn } from '@chessdrills/ui/session/guards';
import { beforeAll, expect, test } from '@jest/globals';
import { routes } from './app.routes';

type Leaf = Pick<Route, 'title' | 'redirectTo'> & { path: string; needsSignIn: boolean };

async function leavesOf(level: Routes, parent: Leaf): Promise<Leaf[]> {
  const leaves: Leaf[] = [];
  for (const { path, title = parent.title, redirectTo, canActivate, children, loadChildren } of level) {
    const needsSignIn = parent.needsSignIn || Boolean(canActivate?.includes(signedIn));
    const own = { path: path ? `${parent.path}/${path}` : parent.path, title, redirectTo, needsSignIn };
    const below = (children ?? (await loadChildren?.())) as Routes | { default: Routes } | undefined;
    if (below) leaves.push(...(await leavesOf('default' in below ? below.default : below, own)));
    else if (path !== '**') leaves.push({ ...own, path: own.path || '/' });
  }
  return leaves;
}

let leaves: Leaf[];
// It compiles most of the app.
beforeAll(async () => void (leaves = await leavesOf(routes, { path: '', needsSignIn: false })), 240_000);

const pathsThat = (holds: (leaf: Leaf) => boolean) =>
  leaves
    .filter(holds)
    .map(({ path }) => path)
    .sort();

test('packages/content/src/routes.ts lists exactly the routes that need a sign-in', () => {
  expect(SIGNED_IN_ROUTES.toSorted()).toEqual(pathsThat(({ needsSignIn }) => needsSignIn));
});

test('packages/content/src/routes.ts lists exactly the routes that need none', () => {
  const listed = [...PUBLIC_PAGES.keys(), ...ALIASES.keys(), ...ARTICLE_ROUTES, ...UNLISTED_ROUTES];
  expect(listed.sort()).toEqual(pathsThat(({ needsSignIn }) => !needsSignIn));
});

test('the server and the app agree on each public page’s title, and on where each alias leads', () => {
  const at = (path: string) => leaves.find((leaf) => leaf.path === path);
  for (const [path, { title }] of PUBLIC_PAGES) expect([path, at(path)?.title]).toEqual([path, title]);
  for (const [path, target] of ALIASES) expect(`${path}/${at(path)?.redirectTo}`).toBe(target);
});
