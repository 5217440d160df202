import './without-eval';
import { bootstrapApplication } from '@angular/platform-browser';
import { openPracticeDatabase, setting } from '@chessdrills/ui/practice-data/database';
import { App } from './app';
import { appConfig } from './app.config';
import { IS_DOWNLOADED } from './site/address';

function explain(error: unknown): void {
  console.error(error);
  const message = Object.assign(document.createElement('main'), { className: 'page narrow', role: 'alert' });
  message.textContent =
    error instanceof DOMException && error.name === 'VersionError'
      ? 'Your results were saved by a newer Chess Drills than this copy. They are safe: download the app again.'
      : 'Chess Drills cannot start, as this browser does not let it keep results. Allow it to store data, or leave private browsing.';
  document.body.replaceChildren(message);
}

async function start(): Promise<void> {
  const database = await openPracticeDatabase();
  await bootstrapApplication(App, appConfig(database, await setting(database, 'registration')));
}

start().catch(explain);
// A browser offers service workers only over HTTPS and on localhost.
if (!IS_DOWNLOADED && 'serviceWorker' in navigator)
  navigator.serviceWorker.register('service-worker.js').catch(console.warn);
