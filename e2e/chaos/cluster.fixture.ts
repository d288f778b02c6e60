import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/engine/random.ts';
import { freePort } from '../../src/server/services.fixture.ts';

/** One process of the built server, which can be killed and started again on the same port. */
export class Node {
  /** Lines of its log that an outage does not explain. */
  readonly complaints: string[] = [];
  up = false;
  private child: ChildProcess;

  constructor(
    readonly port: number,
    private readonly flags: string[],
    private readonly env: Record<string, string>,
  ) {}

  async start() {
    for (;;) {
      const args = [
        'serve',
        '--json',
        '--host',
        '127.0.0.1',
        '--port',
        String(this.port),
        '--rate-limit',
        'off',
        ...this.flags,
      ];
      const child = spawn(
        process.execPath,
        ['--import', './e2e/chaos/end-storage-threads.js', 'dist/cli.js', ...args],
        {
          env: { ...process.env, ...this.env },
          stdio: ['ignore', 'pipe', 'pipe'],
        },
      );
      this.child = child;
      child.stderr.on('data', (text) =>
        this.complaints.push(
          ...String(text)
            .split('\n')
            .filter((line) => /TypeError|RangeError|ReferenceError|"type":"Refused"/.test(line)),
        ),
      );
      this.up = await Promise.race([
        once(child.stdout, 'data').then(() => true),
        once(child, 'exit').then(() => false),
      ]);
      if (this.up)
        return void child.once(
          'exit',
          (_code, signal) => signal === 'SIGKILL' || this.complaints.push('A node ended by itself.'),
        );
      await sleep(200);
    }
  }

  /** The process lives on, and must open its database again by itself. */
  async endStorageThreads() {
    const { child } = this;
    child.kill('SIGUSR2');
    const [count] = await Promise.race([once(child.stdout, 'data'), sleep(20_000, [0], { ref: false })]);
    if (!(Number(count) > 0)) this.complaints.push('No storage thread could be ended.');
  }

  async kill() {
    this.up = false;
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }
}

/** A load balancer with no sticky sessions, which can cut and delay the connections through it. */
export async function startBalancer(nodes: Node[], random: Random) {
  const lines = new Set<[Socket, Socket]>();
  const server = createServer({ noDelay: true }, (client) => {
    const up = nodes.filter((node) => node.up);
    if (up.length === 0) return client.destroy();
    const line: [Socket, Socket] = [client, connect({ port: random.pick(up).port, host: '127.0.0.1', noDelay: true })];
    const end = () => lines.delete(line) && line.map((socket) => socket.destroy());
    lines.add(line);
    for (const [index, socket] of line.entries())
      socket
        .on('error', end)
        .on('close', end)
        .pipe(line[1 - index]);
  }).listen(await freePort(), '127.0.0.1');
  await once(server, 'listening');
  const some = () => [...lines].filter(() => random.float() < 0.2);
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    cutSome: () => some().map(([client]) => client.destroy()),
    delaySome() {
      for (const socket of some().flat()) {
        socket.cork();
        setTimeout(() => socket.uncork(), 100 + random.int(1_500));
      }
    },
    close() {
      server.close();
      for (const [client] of lines) client.destroy();
    },
  };
}
