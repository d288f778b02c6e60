// What can stand between a node and its PostgreSQL, on loopback ports.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../services.fixture.ts';

const onPort = (url: string, port: number) => Object.assign(new URL(url), { port }).href;

/** A network path that can go silent: it passes nothing on, and closes nothing. */
export async function startSilencer(databaseUrl: string) {
  const sockets = new Set<Socket>();
  const lines = new Set<[Socket, Socket]>();
  let silent = false;
  const open = (line: [Socket, Socket]) => line.map((socket, side) => socket.pipe(line[1 - side]));
  const server = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
    const upstream = connect({ port: Number(new URL(databaseUrl).port), host: '127.0.0.1', noDelay: true });
    const line: [Socket, Socket] = [client, upstream];
    const end = () => !silent && lines.delete(line) && line.map((socket) => socket.destroy());
    lines.add(line);
    for (const socket of line) sockets.add(socket.on('error', end).on('close', end));
    if (!silent) open(line);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: onPort(databaseUrl, server.address().port),
    silence() {
      silent = true;
      for (const socket of [...lines].flat()) socket.unpipe().pause();
    },
    /** What was held back arrives late. */
    resume() {
      silent = false;
      for (const line of lines) {
        if (line.some(({ destroyed }) => destroyed)) for (const socket of line) socket.destroy();
        else open(line);
      }
    },
    /** New connections work, and the old ones stay silent for good. */
    failOver() {
      for (const [, upstream] of lines) upstream.destroy();
      lines.clear();
      silent = false;
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** PgBouncer in its strictest usual mode, in which each transaction may get another session. */
export async function startPgBouncer(databaseUrl: string) {
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-pgbouncer-'));
  const [port, settings] = [await freePort(), join(folder, 'pgbouncer.ini')];
  chmodSync(folder, 0o755);
  const lines = [
    '[databases]',
    `* = host=127.0.0.1 port=${new URL(databaseUrl).port} user=turnhall`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'server_round_robin = 1',
  ];
  writeFileSync(settings, lines.join('\n'));
  // Debian keeps it off a user's PATH, and it refuses to run as root.
  const program = existsSync('/usr/sbin/pgbouncer') ? '/usr/sbin/pgbouncer' : 'pgbouncer';
  const child = spawn(program, [...(process.getuid?.() === 0 ? ['-u', 'nobody'] : []), settings]);
  await new Promise((ready, fail) => {
    child.stderr.on('data', (text) => /process up/.test(text) && ready(true));
    child.on('error', fail).on('exit', () => fail(new Error('PgBouncer did not start.')));
  });
  return {
    url: onPort(databaseUrl, port),
    close() {
      child.kill('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
