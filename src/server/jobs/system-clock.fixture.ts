import { renameSync, writeFileSync } from 'node:fs';

/** Shifts everything that Node takes from the system clock by the milliseconds in a file. */
const preload = (file: string) => `
  import { readFileSync } from 'node:fs';
  const read = () => Number(readFileSync(${JSON.stringify(file)}, 'utf8'));
  let shift = read();
  setInterval(() => { shift = read(); }, 20).unref();
  const realNow = Date.now;
  Date.now = () => realNow() + shift;
  globalThis.Date = new Proxy(Date, {
    construct: (real, given, target) => Reflect.construct(real, given.length ? given : [Date.now()], target),
  });
  Object.defineProperty(performance, 'timeOrigin', { value: performance.timeOrigin + shift });
`;

/** The clock of an imagined machine, which a process started with `env` takes for the system's. */
export function systemClockIn(file: string) {
  const set = (shift: number) => {
    writeFileSync(`${file}.new`, String(shift));
    renameSync(`${file}.new`, file);
  };
  set(0);
  return { set, env: { NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(preload(file))}` } };
}
