// Loaded into a server with --import. On SIGUSR2 it ends the threads that hold SQLite, and prints how many there were.
import { syncBuiltinESMExports } from 'node:module';
import threads from 'node:worker_threads';

const running = new Set();

// Node 20 does not tell a thread's name afterwards.
threads.Worker = class extends threads.Worker {
  constructor(script, options) {
    super(script, options);
    if (options?.name !== 'sqlite') return;
    running.add(this);
    this.once('exit', () => running.delete(this));
  }
};
syncBuiltinESMExports();

if (threads.isMainThread)
  process.on('SIGUSR2', async () => {
    const ended = await Promise.all([...running].map((thread) => thread.terminate()));
    process.stdout.write(`${ended.length}\n`);
  });
