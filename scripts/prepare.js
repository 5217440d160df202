// npm runs this after every install in a checkout, where `npm start` builds what it needs. It builds only when npm is
// preparing the package for someone else, from a git URL.
import { execFileSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

const isInCheckout = `${realpathSync(process.env.INIT_CWD ?? '.')}${sep}`.startsWith(`${realpathSync('.')}${sep}`);
// The build's own install is local, even for a global one.
const env = { ...process.env, npm_config_global: 'false', npm_config_location: 'project' };
if (!isInCheckout)
  execFileSync(process.execPath, ['scripts/set-up.js', 'cli', 'template', 'web', 'practice'], {
    env,
    stdio: 'inherit',
  });
