import { isInstalled } from '@chessdrills/ui/install/install-offer';

/** The server writes its own address into the file as it is downloaded. */
const written = document.querySelector<HTMLMetaElement>('meta[name="site"]')?.content;

export const IS_DOWNLOADED = written !== undefined;
export const SITE = written ?? location.origin;
export const IS_INSTALLED = !IS_DOWNLOADED && isInstalled();
