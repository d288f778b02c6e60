// Runs in every page of `turnhall dev`. It polls a file, since a connection would not outlive the server's restarts.
import type { BuildStatus } from './pages.ts';

const POLL_MS = 400;

const loadedBuild = document.querySelector<HTMLMetaElement>('meta[name="turnhall-dev"]')?.content;
const banner = document.createElement('pre');
banner.role = 'alert';
banner.style.cssText =
  'position:fixed;inset:auto 0 0;z-index:99;max-height:50%;margin:0;padding:1rem;overflow:auto;white-space:pre-wrap;background:#5c130b;color:#fff';

async function poll(): Promise<void> {
  try {
    const { build, fault }: BuildStatus = await (await fetch('/build-status.json', { cache: 'no-store' })).json();
    if (build !== loadedBuild) return location.reload();
    if (fault === null) banner.remove();
    else if (!banner.isConnected || banner.textContent !== fault)
      document.body.append(Object.assign(banner, { textContent: fault }));
  } catch {
    // The server is restarting.
  }
  setTimeout(poll, POLL_MS);
}

void poll();
