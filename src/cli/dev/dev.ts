import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Refused } from '../../engine/refused.ts';
import type { Library } from '../../server/games/library.ts';
import type { RunningServer } from '../../server/serve.ts';
import { temporaryFolder, withAddedGames } from '../added-games.ts';
import { builtInGames } from '../installation.ts';
import { EXIT, print } from '../output.ts';
import { type ServeFlags, startSite } from '../serve.ts';
import { copyPages, writeStatus } from './pages.ts';
import { watchSources } from './watch.ts';

const SETTINGS = { logLevel: 'warn', rateLimit: 'off', registration: 'open', guests: 'open', metricsHost: '' } as const;

/** Serves a game, and restarts the server on the same data after each save that builds. */
export async function dev(path: string, flags: Pick<ServeFlags, 'port' | 'host' | 'json'>): Promise<number> {
  const source = resolve(path);
  if (!statSync(source, { throwIfNoEntry: false })?.isDirectory())
    throw new Refused('noFolder', `There is no folder ${source}. "turnhall new" writes a game to start from.`);
  const folder = await temporaryFolder();
  const [pages, data] = [join(folder, 'web'), join(folder, 'data')];
  const builtIn = await builtInGames();
  await copyPages(pages);

  let running: { server: RunningServer; build: string; workbench: string | null } | undefined;

  const restart = async (
    library: Library,
    build: string,
    fault: string | null,
  ): Promise<NonNullable<typeof running>> => {
    const port = running ? Number(new URL(running.server.local).port || 80) : flags.port;
    await running?.server.close();
    if (running) await rm(join(folder, running.build), { recursive: true, force: true });
    await writeStatus(pages, { build, fault });
    const server = await startSite({ ...SETTINGS, host: flags.host, port, data }, library, pages);
    const id = library.ids[builtIn.ids.length];
    return { server, build, workbench: id ? `${server.local}/workbench?game=${id}` : null };
  };

  const rebuild = async (): Promise<void> => {
    // Node never forgets a module, so each build needs a path of its own.
    const build = randomUUID();
    const { library, fault } = await withAddedGames(builtIn, [source], true, join(folder, build)).then(
      (library) => ({ library, fault: null }),
      (error: Error) => ({ library: builtIn, fault: error.message }),
    );
    if (running && fault !== null) await writeStatus(pages, { build: running.build, fault });
    else running = await restart(library, build, fault);
    const { server, workbench } = running;
    print(flags.json, { url: server.local, workbench, fault }, () =>
      fault === null
        ? `Built. Play at ${server.local}, or open the workbench at ${workbench}`
        : `${fault}\nWaiting for the next save. The site is at ${server.local}`,
    );
  };

  const stop = new AbortController();
  const stopped = once(stop.signal, 'abort');
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  let builds = Promise.resolve();
  const enqueue = (): void => {
    builds = builds.then(rebuild);
    // A server that cannot start ends the command. The error is thrown below.
    builds.catch(() => stop.abort());
  };
  watchSources(source, enqueue, stop.signal);
  enqueue();
  await stopped;
  await builds.finally(() => running?.server.close());
  return EXIT.fine;
}
