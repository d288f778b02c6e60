import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** Not `localhost`, so the browser withholds all that it withholds on a home network. */
export const HOST_NAME = 'turnhall.test';

export const COMMAND = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** The built server, in a process of its own, on a free port and a temporary data folder. */
export class Site {
  private server: ChildProcess | null = null;
  private port = 0;

  private constructor(
    readonly dataFolder: string,
    private readonly flags: readonly string[],
    private readonly command: string,
  ) {}

  static async open(flags: readonly string[] = [], command = COMMAND): Promise<Site> {
    const site = new Site(await mkdtemp(join(tmpdir(), 'turnhall-')), flags, command);
    await site.start();
    return site;
  }

  /** The address for pages. */
  get url(): string {
    return `http://${HOST_NAME}:${this.port}`;
  }

  /** The address for Node, which does not know the made-up name, and for pages that need a secure context. */
  get localUrl(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** After `kill` it comes back on the same port with the same data. It does nothing to a running server. */
  async start(): Promise<void> {
    if (this.server) return;
    const place = ['--host', '127.0.0.1', '--port', String(this.port), '--data', this.dataFolder];
    const server = spawn(
      process.execPath,
      [this.command, 'serve', '--json', '--rate-limit', 'off', ...place, ...this.flags],
      { stdio: ['ignore', 'pipe', 'inherit'] },
    );
    this.server = server;
    const greeting = await new Promise<string>((resolve, reject) => {
      createInterface(server.stdout).once('line', resolve);
      server.once('exit', () => {
        this.server = null;
        reject(new Error('The server did not start. Has `npm run build` been run?'));
      });
    });
    this.port = Number(new URL(JSON.parse(greeting).url).port);
  }

  /** With SIGKILL, so that the server has no chance to tidy up. */
  async kill(): Promise<void> {
    if (!this.server) return;
    const exited = once(this.server, 'exit');
    this.server.kill('SIGKILL');
    await exited;
  }

  async close(): Promise<void> {
    await this.kill();
    await rm(this.dataFolder, { recursive: true, force: true });
  }
}
