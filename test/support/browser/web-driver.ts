import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { WebDriver } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { onPath } from './on-path';

const FIREFOX_PREFERENCES = {
  // The preferences for automation would let local files share one storage, which a player's Firefox does not.
  'remote.prefs.recommended': false,
  'security.fileuri.strict_origin_policy': true,
  // The site is at 127.0.0.1, so this stops only Firefox's own calls.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'app.update.disabledForTesting': true,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'browser.preonboarding.enabled': false,
  'focusmanager.testmode': true,
  'browser.download.folderList': 2,
  'browser.download.alwaysOpenPanel': false,
  // The player says yes when a page asks to keep its storage.
  'dom.storageManager.prompt.testing': true,
  'dom.storageManager.prompt.testing.allow': true,
};

/** Selenium would download a program that it is not given. */
function installed(...names: string[]) {
  const path = onPath(...names);
  if (!path) throw new Error(`This test needs ${names[0]} on PATH. See docs/developers/developing.md.`);
  return path;
}

/** A browser as it is shipped, with its profile and downloads in the folder. Playwright drives only its own builds. */
export const STOCK_BROWSERS = {
  firefox(folder: string): WebDriver {
    const profile = join(folder, 'profile');
    mkdirSync(profile, { recursive: true });
    const options = new firefox.Options().setBinary(installed('firefox-esr', 'firefox'));
    options.addArguments('--headless', '--profile', profile).setPreference('browser.download.dir', folder);
    for (const [name, value] of Object.entries(FIREFOX_PREFERENCES)) options.setPreference(name, value);
    return firefox.Driver.createSession(options, new firefox.ServiceBuilder(installed('geckodriver')).build());
  },

  /** Safari's engine, in the GTK port. It needs a display. */
  webkit(folder: string): WebDriver {
    const service = new DriverService.Builder(installed('WebKitWebDriver'))
      .setLoopback(true)
      .setEnvironment({ ...process.env, HOME: folder })
      .build();
    const executor = new Executor(service.start().then((url) => new HttpClient(url)));
    return WebDriver.createSession(executor, {}, () => service.kill());
  },
};
