// What `npm start` and `npm test` need before anything is installed, and so plain JavaScript on Node alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const INSTALLED_STAMP = 'node_modules/.turnhall-installed';

/** Runs a command, and ends this process if it fails. */
export function run(command, ...args) {
  const { status } = spawnSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32' });
  if (status !== 0) process.exit(status ?? 1);
}

export function installPackages() {
  const lockfile = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(INSTALLED_STAMP) && readFileSync(INSTALLED_STAMP, 'utf8') === lockfile) return;
  console.error('Installing packages…');
  // npm 10, which comes with Node 20 and 22, cannot install Vite 8.
  const major = Number(process.env.npm_config_user_agent?.match(/^npm\/(\d+)/)?.[1] ?? 11);
  const npm = major >= 11 ? ['npm'] : ['npx', '--yes', 'npm@11'];
  run(...npm, 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
  writeFileSync(INSTALLED_STAMP, lockfile);
}

export function buildIfStale() {
  const changedAt = (file) => (existsSync(file) ? statSync(file).mtimeMs : 0);
  const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file));
  const sources = [...filesIn('src'), ...filesIn('scripts'), 'package.json', 'vite.config.ts', INSTALLED_STAMP];
  // The last file that a build writes, so one that was cut short does not count.
  const builtAt = changedAt('dist/web/service-worker.js.gz');
  if (existsSync('dist/types') && sources.every((file) => changedAt(file) < builtAt)) return;
  console.error('Building…');
  run('npm', 'run', '--silent', 'build');
}

export function isOnPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/** Installs the Debian packages that are missing if it can, and otherwise stops and names the command to run. */
export function installSystemPackages(presence) {
  const missing = Object.keys(presence).filter((name) => !presence[name]);
  if (missing.length === 0) return;
  const sudo = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  const mayInstall = isOnPath('apt-get') && (sudo.length === 0 || spawnSync('sudo', ['-n', 'true']).status === 0);
  if (!mayInstall) {
    const install = process.platform === 'darwin' ? 'brew install' : 'sudo apt-get install';
    console.error(
      `The tests need ${missing.join(' and ')}. Run this, then try again:\n\n  ${install} ${missing.join(' ')}\n`,
    );
    process.exit(1);
  }
  const apt = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  run(...apt, 'update');
  run(...apt, 'install', '--yes', '--no-install-recommends', ...missing);
}
