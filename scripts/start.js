import { buildIfStale, installPackages } from './setup.js';

installPackages();
buildIfStale();
process.argv.splice(2, 0, 'serve');
await import('../dist/cli.js');
