export const SITE_NAME = 'Chess Drills';

export const SITE_DESCRIPTION =
  'Train your board vision: count who attacks and defends a square, in positions from master games.';

export const fullTitle = (page?: string) => (page ? `${page} · ${SITE_NAME}` : SITE_NAME);

export const NOT_FOUND = {
  title: 'Page not found',
  heading: 'Off the board',
  text: 'There is no page at this address.',
  action: 'Back to the start',
};
