// Every address of the web app. The server answers any other with a 404, and a test holds the app's routes to this list.
import { DISTANCES, IDEAS, LEVELS, TACTIC_LEVELS } from '@chessdrills/drills';
import { ARTICLE_ROUTES } from './article';
import { LESSONS } from './course/lessons';
import { MISTAKE_LESSON } from './course/mistake-lesson';
import { TACTIC_LESSONS } from './course/tactic-lessons';
import { lessonPath, TACTIC_DRILLS, TACTIC_LEVEL_NAMES } from './course/tactic-levels';
import { DRILL_LABELS } from './drill-labels';
import { SITE_DESCRIPTION } from './site-words';

export interface Head {
  title: string;
  description: string;
}

const page = (path: string, title: string, description: string): [string, Head] => [path, { title, description }];

/** The pages that search engines may list, beside the articles. */
export const PUBLIC_PAGES = new Map([
  page('/', 'Board-vision training', SITE_DESCRIPTION),
  page(
    '/daily',
    'Daily challenge',
    'Five chess questions, the same for everyone today. See how you compare. No account needed.',
  ),
  page(
    '/lessons',
    'Lessons',
    'Short chess lessons with positions to try: counting attackers and defenders, pins, safe moves and threats.',
  ),
  ...IDEAS.map((idea) => page(`/lessons/${idea}`, LESSONS[idea].title, LESSONS[idea].text)),
  ...TACTIC_DRILLS.flatMap((drill) =>
    TACTIC_LEVELS.map((level) =>
      page(
        lessonPath(drill, level),
        `${DRILL_LABELS[drill].name} ${TACTIC_LEVEL_NAMES[level]}`,
        TACTIC_LESSONS[drill][level].text,
      ),
    ),
  ),
  page('/lessons/mistake', MISTAKE_LESSON.title, MISTAKE_LESSON.text),
  page(
    '/board',
    'Board',
    'A chess board that shows who controls each square. Set up a position or open a game, with an engine beside it.',
  ),
  page(
    '/rankings/normal',
    'Normal rankings',
    'The members who count attackers and defenders best, on the list that rewards accuracy.',
  ),
  page(
    '/rankings/blitz',
    'Blitz rankings',
    'The members who count attackers and defenders best, on the list that rewards speed.',
  ),
  ...DISTANCES.map((distance) =>
    page(
      `/rankings/result${distance}`,
      `Points table, ${distance} moves`,
      `The members who best guess a master game’s result, ${distance} moves before its end.`,
    ),
  ),
  page(
    '/developers',
    'For developers',
    'Drills, square control and rankings for your own programs, over HTTP and gRPC.',
  ),
  page('/developers/clients', 'Example clients', 'Small programs that play the drills through the public API.'),
  page('/developers/http', 'HTTP reference', 'Every route of the HTTP API, with its parameters and replies.'),
  page('/developers/grpc', 'gRPC reference', 'Every service and message of the gRPC API.'),
  page('/about', 'About', 'What Chess Drills is for, whose games and software it uses, and its licence.'),
  page('/policies/terms', 'Terms', 'The terms on which this site is offered.'),
  page('/policies/privacy', 'Privacy', 'What this site keeps about you, and why.'),
  page('/policies/refunds', 'Refunds', 'When this site refunds a payment.'),
  page('/policies/contact', 'Contact', 'How to reach whoever runs this site.'),
]);

/** The app leads on from each of these to a public page. */
export const ALIASES = new Map([
  ['/rankings', '/rankings/normal'],
  ['/policies', '/policies/terms'],
  ...TACTIC_DRILLS.map((drill) => [`/lessons/${drill}`, lessonPath(drill, 1)] as const),
]);

/** A path, and those under it. */
const under = (path: string, names: string) => [path, ...names.split(' ').map((name) => `${path}/${name}`)];
const libraries = (path: string) => under(path, ':id :id/games/:number');

export const SIGNED_IN_ROUTES = [
  ...['/home', '/today', '/drills', '/progress', '/record', '/preferences', '/account', '/keys', '/apps'],
  ...under('/drill', 'count ranked misses weak-spot position mistake safe threat board hanging result'),
  ...LEVELS.map((level) => `/drill/level/${level}`),
  ...under('/games', 'mistakes :id'),
  ...under('/openings', 'review repertoires/:id'),
  ...under('/membership', 'return'),
  ...under('/sets', 'new :id/results :id/worksheet'),
  ...libraries('/libraries'),
  ...under('/console', 'members flags rules billing policies about audit'),
  ...under('/console/members/:id', 'account membership record timeline'),
  ...under('/console/replay', 'lists members members/:id answers verify'),
  ...under('/console/replay/studies', 'hardest learning unfair resets retention'),
  ...under('/console/reports', 'closed retired'),
  ...libraries('/console/libraries'),
];

/** They need no sign-in, and are still not for search engines: forms, mailed links, and pages that name people. */
export const UNLISTED_ROUTES = [
  ...['/sign-up', '/sign-in', '/sign-in/link', '/first-operator'],
  ...['/forgot-password', '/reset-password', '/confirm-email', '/unsubscribe'],
  ...['/daily/play', '/sets/:id', '/sets/:id/play', '/members/:name'],
];

// Those with no parameter come first, as `/sets/new` is no set.
const MATCHERS = [...PUBLIC_PAGES.keys(), ...ALIASES.keys(), ...ARTICLE_ROUTES, ...SIGNED_IN_ROUTES, ...UNLISTED_ROUTES]
  .sort((one, other) => Number(one.includes(':')) - Number(other.includes(':')))
  .map((route) => ({ route, pattern: new RegExp(`^${route.replace(/:\w+/g, '([^/]+)')}/?$`) }));

/** `path` has no query. An alias gives the route that it leads to, and `parameter` is the first, still encoded. */
export function matchRoute(path: string): { route: string; parameter: string } | undefined {
  for (const { route, pattern } of MATCHERS) {
    const match = pattern.exec(path);
    if (match) return { route: ALIASES.get(route) ?? route, parameter: match[1] ?? '' };
  }
  return undefined;
}
