// Real PostgreSQL and Redis servers on free loopback ports, for tests and for the chaos run.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const run = promisify(execFile);

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Debian keeps the server's programs off the PATH. */
function postgresProgram(name: string) {
  const root = '/usr/lib/postgresql';
  const candidates = existsSync(root) ? readdirSync(root).map((version) => join(root, version, 'bin', name)) : [];
  return candidates.findLast(existsSync) ?? name;
}

export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-pg-'));
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const asRoot = process.getuid?.() === 0;
  if (asRoot) await run('chown', ['nobody', folder]);
  const call = (name: string, ...args: string[]) => {
    const demoted = asRoot ? ['setpriv', '--reuid=nobody', '--regid=nogroup', '--clear-groups'] : [];
    const [command, ...rest] = [...demoted, postgresProgram(name), '-D', 'pg', ...args];
    return run(command, rest, { cwd: folder });
  };
  const start = () => call('pg_ctl', '-l', 'pg.log', '-s', '-w', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`, 'start');
  const crash = () => call('pg_ctl', '-s', '-w', '-m', 'immediate', 'stop');
  await call('initdb', '-U', 'turnhall', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();

  let databases = 0;
  const urlOf = (name: string) => `postgres://turnhall@127.0.0.1:${port}/${name}`;
  return {
    start,
    crash,
    /** The address of a new, empty database. */
    async createDatabase() {
      const name = `site_${databases++}`;
      const admin = new pg.Client(urlOf('postgres'));
      await admin.connect();
      await admin.query(`create database ${name}`);
      await admin.end();
      return urlOf(name);
    },
    async remove() {
      await crash().catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function startRedis() {
  const port = await freePort();
  let child: ChildProcess;
  async function start() {
    child = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    await new Promise((ready, fail) => {
      child.stdout.on('data', (text) => /Ready to accept/.test(text) && ready(true));
      child.on('error', fail).on('exit', () => fail(new Error('Redis did not start.')));
    });
  }
  async function crash() {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  }
  await start();
  return { url: `redis://127.0.0.1:${port}`, start, crash };
}
