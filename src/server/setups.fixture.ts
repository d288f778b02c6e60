import { afterAll, beforeAll } from 'vitest';
import { startPostgres } from './services.fixture.ts';
import { startSite, type TestSite } from './site.fixture.ts';

/** The ways to run a site, for `describe.each`. Call it at the top of a test file, for which it starts PostgreSQL. */
export function serverSetups() {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.remove());

  const DATABASES = {
    SQLite: async () => ({}),
    PostgreSQL: async () => ({ databaseUrl: await postgres.createDatabase() }),
  };
  const SETUPS = {
    async 'one server'(options = {}) {
      const site = await startSite(options);
      return [site, site];
    },
    async 'two nodes'(options = {}) {
      const shared = { ...options, ...(await DATABASES.PostgreSQL()) };
      return [await startSite(shared), await startSite(shared)];
    },
  };
  return { DATABASES, SETUPS };
}

export const dbOf = (site: TestSite) => site.server.context.db;
