// Runs the built command, so these tests need `npm run build` first.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { temporaryFolder } from '../server/site.fixture.ts';

export const COMMAND = resolve('dist/cli.js');

export function turnhall(...args: string[]) {
  return new Promise<{ status: number; stdout: string; stderr: string; items(): unknown[] }>((done) => {
    execFile(process.execPath, [COMMAND, ...args], { maxBuffer: 2 ** 26 }, (error, stdout, stderr) => {
      const items = () =>
        stdout
          .trimEnd()
          .split('\n')
          .map((line) => JSON.parse(line));
      done({ status: Number(error?.code ?? 0), stdout, stderr, items });
    });
  });
}

export const run = (cwd: string, command: string, ...args: string[]) =>
  promisify(execFile)(command, args, { cwd }).catch(({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr)));

/** Stands in for `npm install`, with links to the same packages here. */
export function linkPackages(folder: string) {
  mkdirSync(join(folder, 'node_modules/@types'), { recursive: true });
  const { devDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  for (const [name, version] of Object.entries({ ...devDependencies, '.bin': '' })) {
    const source = version.startsWith('file:') ? resolve('.') : resolve('node_modules', name);
    symlinkSync(source, join(folder, 'node_modules', name));
  }
}

export function fileWith(content: string | Buffer) {
  const path = join(temporaryFolder(), 'matches.json');
  writeFileSync(path, content);
  return path;
}

/** A server in a process of its own, on loopback, which is killed when the test ends. */
export async function serving(args: string[], env = {}, command = COMMAND) {
  const child = spawn(process.execPath, [command, 'serve', '--json', '--host', '127.0.0.1', ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const logged: string[] = [];
  child.stderr.on('data', (chunk) => logged.push(String(chunk))).pipe(process.stderr);
  onTestFinished(() => void child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const { url, data } = JSON.parse(line);
  const stop = async (signal: NodeJS.Signals) => child.kill(signal) && (await exited)[0];
  return { url, data, port: new URL(url).port, stop, logged };
}

export function editFile(path: string, before: string, after: string) {
  const text = readFileSync(path, 'utf8');
  expect(text).toContain(before);
  writeFileSync(
    path,
    text.replace(before, () => after),
  );
}
