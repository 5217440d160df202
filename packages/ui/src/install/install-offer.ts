import { signal } from '@angular/core';

type InstallOffer = Event & { prompt(): Promise<unknown> };

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallOffer;
  }
}

/** Null unless the browser can install the app at the press of a button. */
export const installOffer = signal<InstallOffer | null>(null);

/** Chromium makes its offer once, perhaps before any page is open. Keeping it also stops the browser's own banner. */
export function keepInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installOffer.set(event);
  });
  addEventListener('appinstalled', () => installOffer.set(null));
}

export const isInstalled = () => matchMedia('(display-mode: standalone)').matches;
