// Loaded into a server with --import. On SIGUSR2 it ends the threads that hold SQLite, and prints how many there were.
// They end themselves: `terminate` during a call of the SQLite binding aborts the whole process, which is just a kill.
import { once } from 'node:events';
import { syncBuiltinESMExports } from 'node:module';
import threads from 'node:worker_threads';

const IDLE_MS = 200;
const channel = new threads.BroadcastChannel('end-storage-threads');

if (threads.isMainThread) {
  const running = new Set();
  // Node 20 does not tell a thread's name afterwards.
  threads.Worker = class extends threads.Worker {
    constructor(script, options) {
      const isStorage = options?.name === 'sqlite';
      super(script, { ...options, execArgv: isStorage ? ['--import', import.meta.url] : [] });
      if (!isStorage) return;
      this.once('message', () => running.add(this));
      this.once('exit', () => running.delete(this));
    }
  };
  syncBuiltinESMExports();
  process.on('SIGUSR2', async () => {
    channel.postMessage('end');
    const ended = await Promise.all([...running].map((thread) => once(thread, 'exit')));
    process.stdout.write(`${ended.length}\n`);
  });
} else {
  channel.onmessage = () => {
    // The worst moment: its next request has been carried out, and is never answered.
    threads.parentPort.postMessage = () => process.exit(1);
    setTimeout(() => process.exit(1), IDLE_MS);
  };
}
channel.unref();
