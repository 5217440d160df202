// In Jest's sandbox each read of a global is a call out of the engine, which took a quarter of the site tests' time.
// Declared as constants, the built-ins are read directly.
import { TestEnvironment } from 'jest-environment-node';
import { runInContext, runInNewContext } from 'node:vm';

// Fake timers replace the first two, and the others cannot be declared.
const LEFT_ALONE = ['Date', 'Intl', 'Infinity', 'NaN'];
const BUILT_INS = runInNewContext('Object.getOwnPropertyNames(globalThis)').filter(
  (name) => /^[A-Z]/.test(name) && !LEFT_ALONE.includes(name),
);

export default class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    runInContext(`const { ${BUILT_INS.join()} } = globalThis;`, this.getVmContext());
  }
}
