// A copy that is being made holds the site's secrets, so it is private, plainly named, and never left for long.
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Refused } from '../../engine/refused.ts';
import { lockFile, lockFolder } from './sqlite/open.ts';

const PREFIX = 'turnhall-partial-copy-';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });

/** Removes what a killed command left. One that is still running holds its folder's lock. */
function removeAbandoned(parent: string): void {
  for (const entry of readdirSync(parent, { withFileTypes: true })) {
    const folder = join(parent, entry.name);
    if (!entry.name.startsWith(PREFIX) || !entry.isDirectory() || !existsSync(lockFile(folder))) continue;
    try {
      lockFolder(folder)();
      remove(folder);
    } catch {
      // It is in use, or another user's.
    }
  }
}

function makeScratchFolder(parent: string): string {
  try {
    removeAbandoned(parent);
    return mkdtempSync(join(parent, PREFIX));
  } catch {
    throw new Refused('unwritable', `Cannot write to the folder ${parent}.`);
  }
}

export async function inScratchFolder<Value>(parent: string, work: (folder: string) => Promise<Value>): Promise<Value> {
  let folder: string | undefined;
  let unlock = (): void => undefined;
  const cleanUp = (): void => {
    unlock();
    if (folder) remove(folder);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    try {
      cleanUp();
    } finally {
      process.kill(process.pid, signal);
    }
  };
  // The handler stays until the folder is gone, or a second Ctrl-C would end the process halfway.
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    folder = makeScratchFolder(parent);
    unlock = lockFolder(folder);
    return await work(folder);
  } finally {
    cleanUp();
  }
}
