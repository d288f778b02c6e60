import {
  installPackages,
  installSystemPackages,
  isOnPath,
  run,
} from './setup.js';

installPackages();
installSystemPackages({
  chromium: !!process.env.CHROMIUM || isOnPath('chromium'),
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
