import { existsSync, readdirSync } from 'node:fs';
import {
  installPackages,
  installSystemPackages,
  isOnPath,
  run,
} from './setup.js';

installPackages();
installSystemPackages({
  chromium: !!process.env.CHROMIUM || isOnPath('chromium'),
  postgresql:
    isOnPath('initdb') ||
    (existsSync('/usr/lib/postgresql') &&
      readdirSync('/usr/lib/postgresql').some((version) =>
        existsSync(`/usr/lib/postgresql/${version}/bin/initdb`),
      )),
  'redis-server': isOnPath('redis-server'),
});
for (const script of [
  'lint',
  'types',
  'layers',
  'build',
  'test:unit',
  'test:browser',
])
  run('npm', 'run', script);
