// Loaded into a server with --import. It answers each message with the longest hold of the main thread since the last.
import { existsSync, readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const SCHEDSTAT = '/proc/thread-self/schedstat';
/** On Linux this is the thread's own running time, which other programs do not lengthen. */
const busyMs = existsSync(SCHEDSTAT)
  ? () => Number.parseInt(readFileSync(SCHEDSTAT, 'utf8'), 10) / 1e6
  : () => performance.now();

if (isMainThread) {
  let [busy, time, longest] = [busyMs(), performance.now(), 0];
  const tick = () => {
    const [busyBefore, timeBefore] = [busy, time];
    [busy, time] = [busyMs(), performance.now()];
    longest = Math.max(longest, Math.min(busy - busyBefore, time - timeBefore));
  };
  setInterval(tick, 1).unref();
  process.on('message', () => {
    tick();
    process.send(longest);
    longest = 0;
  });
  process.on('disconnect', () => process.exit());
}
