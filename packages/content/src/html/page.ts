import type { Picture } from '../board/picture';
import type { Html } from './html';

/** What the server says of an address. */
export interface Page {
  title?: string;
  description?: string;
  /** Its canonical path. A page that has none is kept from search engines. */
  canonical?: string;
  /** The path and query to which a preview leads, if that is not the canonical one. */
  shared?: string;
  picture?: Picture;
  /** What is shown until the app has started, and for good where it cannot. */
  body?: Html;
  /** The app shows this very body. */
  isArticle?: boolean;
  isMissing?: boolean;
}
