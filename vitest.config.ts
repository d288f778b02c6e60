import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string): string => fileURLToPath(new URL(`src/${path}/index.ts`, import.meta.url));

const ALL = '{src,scripts}/**/*.test.{ts,tsx}';
/** These need a build or a database server, or play whole matches by the dozen. `npm run check` leaves them out. */
const SLOW = [
  '{e2e,src/cli,src/server}/**/*.test.ts',
  'src/**/{conformance,planted-leaks,soak,odds,sure-win}.test.ts',
  'src/local-host/relay/host.test.ts',
];

export default defineConfig({
  resolve: {
    alias: {
      'turnhall/sdk': source('engine'),
      'turnhall/kit': source('kit'),
      'turnhall/testing': source('testing'),
      'turnhall/client': source('client'),
    },
  },
  // No test is a measure of speed, so the limits only catch a hang.
  test: {
    globalSetup: ['scripts/catalogues.ts', 'scripts/sqlite-worker.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    setupFiles: 'src/i18n/english.fixture.ts',
    projects: [
      { extends: true, test: { name: 'fast', include: [ALL], exclude: SLOW } },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
  },
});
