/** Whose libraries a page shows. It reaches the page as its route's data. */
export interface LibraryScope {
  /** The routes' path in the API. */
  api: '/libraries' | '/admin/libraries';
  /** The list's address in the app. */
  link: string;
  isSite: boolean;
}

export const OWN_LIBRARIES: LibraryScope = { api: '/libraries', link: '/libraries', isSite: false };
export const SITE_LIBRARIES: LibraryScope = { api: '/admin/libraries', link: '/console/libraries', isSite: true };
