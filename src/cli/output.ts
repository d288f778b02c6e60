import { writeSync } from 'node:fs';

/** The exit statuses of the command. */
export const EXIT = { fine: 0, refused: 1, usage: 2 } as const;

const PROGRESS_EVERY_MS = 250;

/** Prints one item, as a line of JSON or as text. */
export function print(json: boolean | undefined, item: unknown, text: () => string): void {
  clearProgress();
  process.stdout.write(`${json ? JSON.stringify(item) : text()}\n`);
}

let shownAt = performance.now();
let showing = false;

/** Shows how far long work has come, on a terminal only. */
export function showProgress(text: () => string): void {
  if (!process.stderr.isTTY || performance.now() - shownAt < PROGRESS_EVERY_MS) return;
  shownAt = performance.now();
  showing = true;
  writeSync(process.stderr.fd, `\r\x1b[K${text()}`);
}

export function clearProgress(): void {
  if (showing) writeSync(process.stderr.fd, '\r\x1b[K');
  showing = false;
}
