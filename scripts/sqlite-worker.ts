import { build } from 'esbuild';
import { COMMAND_BUNDLE } from './bundles.ts';

/** A thread cannot load TypeScript, so a server that tests run from source still needs this one built file. */
export default async function buildSqliteWorker(): Promise<void> {
  await build({ ...COMMAND_BUNDLE, entryPoints: { 'sqlite-worker': 'src/server/storage/sqlite/worker.ts' } });
}
