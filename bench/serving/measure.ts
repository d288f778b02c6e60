import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../src/server/services.fixture.ts';
import type { Reading } from './meter.ts';

export interface Metered {
  port: number;
  read(request?: 'collect'): Promise<Reading>;
  stop(): Promise<void>;
}

function isListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(!!socket.end())).on('error', () => resolve(false));
  });
}

/** Starts a server on loopback with a fresh data folder. SERVER_FLAGS adds flags for its Node, such as --cpu-prof. */
export async function startMetered(argsFor: (port: string, dataFolder: string) => string[]): Promise<Metered> {
  const [port, data] = [await freePort(), mkdtempSync(join(tmpdir(), 'turnhall-bench-'))];
  const flags = [
    '--expose-gc',
    '--import',
    new URL('meter.js', import.meta.url).href,
    ...(process.env.SERVER_FLAGS?.split(' ') ?? []),
  ];
  const child = spawn(process.execPath, [...flags, ...argsFor(String(port), data)], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error('The server did not start.');
    await sleep(100);
  }
  return {
    port,
    async read(request) {
      child.send(request ?? 'read');
      for (;;) {
        const [reading] = await once(child, 'message');
        if (reading.cpuMicros) return reading;
      }
    },
    async stop() {
      child.send('quit');
      await once(child, 'exit');
      rmSync(data, { recursive: true, force: true });
    },
  };
}

export interface Load {
  actionsPerSecond: number;
  cpuMicrosPerAction: number;
  /** Of every process but the server and the driver: on a quiet machine, the database and Redis. */
  otherMicrosPerAction: number;
  bytesPerAction: number;
  p50: number;
  p99: number;
  /** The share of the cores' time that a virtual machine's host gave to others. It goes straight into the delays. */
  stolen: number;
}

function secondsStolenFromACore(): number {
  if (!existsSync('/proc/stat')) return 0;
  const hundredths = Number(readFileSync('/proc/stat', 'utf8').split(/\s+/)[8]);
  return hundredths / 100 / cpus().length;
}

function busyBesideDriver(): number {
  const { user, system } = process.cpuUsage();
  return cpus().reduce((sum, { times }) => sum + times.user + times.sys + times.nice, 0) * 1000 - user - system;
}

/** Runs a load, which wraps each of its actions in `timed`, and gives what it cost the server. */
export async function measure(
  server: Metered,
  run: (timed: (action: () => Promise<unknown>) => Promise<void>) => Promise<void>,
): Promise<Load> {
  const latencies: number[] = [];
  const before = await server.read();
  const [began, busyBefore, stolenBefore] = [performance.now(), busyBesideDriver(), secondsStolenFromACore()];
  await run(async (action) => {
    const sent = performance.now();
    await action();
    latencies.push(performance.now() - sent);
  });
  const seconds = (performance.now() - began) / 1000;
  const after = await server.read();
  latencies.sort((a, b) => a - b);
  const actions = latencies.length;
  return {
    actionsPerSecond: actions / seconds,
    cpuMicrosPerAction: (after.cpuMicros - before.cpuMicros) / actions,
    otherMicrosPerAction: (busyBesideDriver() - busyBefore - after.cpuMicros + before.cpuMicros) / actions,
    bytesPerAction: (after.bytesSent - before.bytesSent) / actions,
    p50: latencies[Math.floor(actions * 0.5)],
    p99: latencies[Math.floor(actions * 0.99)],
    stolen: (secondsStolenFromACore() - stolenBefore) / seconds,
  };
}

/** Starts `rate` tasks a second, on schedule however long the earlier ones take. */
export async function paced(rate: number, seconds: number, task: () => Promise<unknown>): Promise<void> {
  const began = performance.now();
  const tasks: Promise<unknown>[] = [];
  while (tasks.length < rate * seconds) {
    const due = Math.min(rate * seconds, ((performance.now() - began) / 1000) * rate);
    while (tasks.length < due) tasks.push(task());
    await sleep(1);
  }
  await Promise.all(tasks);
}

/** Runs `count` tasks, twenty at a time. */
export async function inParallel<Value>(count: number, task: (index: number) => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) values[index] = await task(index);
  };
  await Promise.all(Array.from({ length: 20 }, work));
  return values;
}
