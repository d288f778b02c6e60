// `turnhall dev` serves a copy of the web app, which has the workbench and reloads itself. The server knows of neither.
import { copyFile, cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LIVE_RELOAD, WEB_FOLDER } from '../installation.ts';

export interface BuildStatus {
  /** Names the build that is being served. */
  build: string;
  /** Why the latest save could not be built. */
  fault: string | null;
}

export async function copyPages(folder: string): Promise<void> {
  await cp(WEB_FOLDER, folder, { recursive: true, filter: (path) => !path.endsWith('.gz') });
  await copyFile(LIVE_RELOAD, join(folder, 'live-reload.js'));
  // This worker caches nothing, and replaces any that an ordinary site left at the same address.
  await writeFile(join(folder, 'service-worker.js'), 'skipWaiting();');
}

export async function writeStatus(folder: string, status: BuildStatus): Promise<void> {
  const page = await readFile(join(WEB_FOLDER, 'index.html'), 'utf8');
  const tags = `<meta name="turnhall-dev" content="${status.build}"><script type="module" src="/live-reload.js"></script>`;
  await writeFile(join(folder, 'index.html'), page.replace('</head>', `${tags}</head>`));
  await writeFile(join(folder, 'build-status.json'), JSON.stringify(status));
}
