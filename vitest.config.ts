import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string): string => fileURLToPath(new URL(`src/${path}/index.ts`, import.meta.url));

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
    setupFiles: 'src/i18n/english.fixture.ts',
    include: ['{src,scripts,e2e}/**/*.test.{ts,tsx}'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
