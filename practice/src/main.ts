import './without-eval';
import { bootstrapApplication } from '@angular/platform-browser';
import { keepInstallOffer } from '@chessdrills/ui/install/install-offer';
import { setting } from '@chessdrills/ui/practice-data/database';
import { openPracticeDatabase } from '@chessdrills/ui/practice-data/open-database';
import { App } from './app';
import { appConfig } from './app.config';
import { IS_DOWNLOADED } from './site/address';

const PATIENCE_MILLIS = 2_000;
const OLDER_TAB =
  'Chess Drills is waiting for its storage. If an older copy is open in another tab or window, close it, and this one will start with all your results.';

function pageSaying(text: string): HTMLElement {
  return Object.assign(document.createElement('main'), { className: 'page narrow', role: 'alert', textContent: text });
}

function explain(error: unknown): void {
  console.error(error);
  const text =
    error instanceof DOMException && error.name === 'VersionError'
      ? 'Your results were saved by a newer Chess Drills than this copy. They are safe: download the app again.'
      : error instanceof DOMException && error.name === 'QuotaExceededError'
        ? 'Chess Drills cannot start, as this device’s storage is full. Your results are safe. Free some space, and reload the page.'
        : 'Chess Drills cannot start, as this browser does not let it keep results. Allow it to store data, or leave private browsing.';
  document.body.replaceChildren(pageSaying(text));
}

async function start(): Promise<void> {
  const wait = pageSaying(OLDER_TAB);
  // By the clock, as only the first of several waiting tabs is told that it is blocked.
  const timer = setTimeout(() => document.body.prepend(wait), PATIENCE_MILLIS);
  const database = await openPracticeDatabase().finally(() => clearTimeout(timer));
  wait.remove();
  await bootstrapApplication(App, appConfig(database, await setting(database, 'registration')));
}

keepInstallOffer();
start().catch(explain);
// A browser offers service workers only over HTTPS and on localhost.
if (!IS_DOWNLOADED && 'serviceWorker' in navigator)
  navigator.serviceWorker.register('service-worker.js').catch(console.warn);
