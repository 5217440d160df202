// Jest's Node environment, without two costs that the site tests cannot bear.
import { TestEnvironment } from 'jest-environment-node';
import { AsyncLocalStorage } from 'node:async_hooks';
import { runInContext, runInNewContext } from 'node:vm';

// Fake timers replace the first two, and the others cannot be declared.
const LEFT_ALONE = ['Date', 'Intl', 'Infinity', 'NaN'];
const BUILT_INS = runInNewContext('Object.getOwnPropertyNames(globalThis)').filter(
  (name) => /^[A-Z]/.test(name) && !LEFT_ALONE.includes(name),
);

// Until it is disabled, a storage slows every promise in the process. Each test file loads its own: Jest's and ours.
const storages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  storages.add(this);
  return run.apply(this, args);
};

export default class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    // In the sandbox each read of a global is a call out of the engine. Declared as constants, they are read directly.
    runInContext(`const { ${BUILT_INS.join()} } = globalThis;`, this.getVmContext());
  }

  async teardown() {
    await super.teardown();
    for (const storage of storages) storage.disable();
    storages.clear();
  }
}
