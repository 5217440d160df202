/** The router's link to a public page. A browser takes ".." for the parent path, so it gets a space, which a lookup ignores. */
export const memberLink = (username: string) => ['/members', username === '..' ? '.. ' : username];
