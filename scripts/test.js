import { existsSync, readdirSync } from 'node:fs';
import { installPackages, installSystemPackages, isOnPath, run } from './setup.js';

/** Debian keeps the server's programs here, off the PATH, and its client alone makes the folder too. */
const POSTGRES = '/usr/lib/postgresql';
const versions = existsSync(POSTGRES) ? readdirSync(POSTGRES) : [];

installPackages();
installSystemPackages({
  'chromium-headless-shell': !!process.env.CHROMIUM || isOnPath('chromium-headless-shell') || isOnPath('chromium'),
  postgresql: isOnPath('initdb') || versions.some((version) => existsSync(`${POSTGRES}/${version}/bin/initdb`)),
  'redis-server': isOnPath('redis-server'),
  pgbouncer: isOnPath('pgbouncer') || existsSync('/usr/sbin/pgbouncer'),
  python3: isOnPath('python3'),
});
for (const script of ['messages', 'lint', 'types', 'layers', 'knip', 'build', 'test:unit', 'test:browser'])
  run('npm', 'run', script);
