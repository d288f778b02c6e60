import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { freePort } from '../../src/server/services.fixture.ts';

export interface BuiltServer {
  url: string;
  /** With the hold meter: the longest hold since the last call, in milliseconds. */
  longestHold(): Promise<number>;
}

/** A data folder that is removed when the benchmark ends. */
export function dataFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The built `turnhall serve` on loopback, until the benchmark ends. */
export async function startServer(data: string, execArgv: string[] = []): Promise<BuiltServer> {
  const port = String(await freePort());
  const flags = ['--json', '--host', '127.0.0.1', '--port', port, '--data', data, '--rate-limit', 'off'];
  const child = fork('dist/cli.js', ['serve', ...flags, '--log-level', 'warn'], {
    execArgv,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  process.prependListener('exit', () => child.kill('SIGKILL'));
  await once(child.stdout as Readable, 'data');
  return {
    url: `http://127.0.0.1:${port}`,
    async longestHold() {
      child.send('read');
      return (await once(child, 'message'))[0];
    },
  };
}
