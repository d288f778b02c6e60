import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';
import { Client } from '../../src/client/index.ts';
import { HOST_NAME, Site } from './site.ts';

export interface Device {
  /** 360 by 740 with touch, in place of 1366 by 768 with a mouse. */
  phone?: boolean;
  dark?: boolean;
  /** Animations and first-game tips are off unless asked for. */
  motion?: boolean;
  tips?: boolean;
  /** The browser's language is the pseudo-language. */
  pseudo?: boolean;
}

/** A guest with a browser of their own, and the HTTP API as that same guest. */
export interface Player {
  name: string;
  page: Page;
  client: Client;
}

interface Fixtures {
  /** Opens a blank page in a browser of its own, for somebody whom the site has never seen. */
  visitor(device?: Device): Promise<Page>;
  /** The same, for a guest who has already given this name. */
  player(name: string, device?: Device): Promise<Player>;
}

/** The browser reports a refused request or a dropped socket as an error, but the page is meant to cope with both. */
const NETWORK_NOISE = /^(Failed to load resource|WebSocket connection to)/;

async function optionsFor(site: Site, { phone, dark, motion, tips, pseudo }: Device): Promise<BrowserContextOptions> {
  const games = tips ? [] : await new Client({ url: site.localUrl }).games();
  const localStorage = [{ name: 'turnhall.tips', value: JSON.stringify(games.map(({ id }) => `${id}:all`)) }];
  return {
    baseURL: site.url,
    viewport: phone ? { width: 360, height: 740 } : { width: 1366, height: 768 },
    locale: pseudo ? 'en-XA' : undefined,
    hasTouch: phone,
    isMobile: phone,
    colorScheme: dark ? 'dark' : 'light',
    reducedMotion: motion ? 'no-preference' : 'reduce',
    storageState: { cookies: [], origins: [site.url, site.localUrl].map((origin) => ({ origin, localStorage })) },
  };
}

/** Tests share one `site`. Any of them fails if a page throws, logs an error, or asks another host for something. */
export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    async ({ browser: _launchedFirst }, use) => {
      const site = await Site.open();
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],

  async visitor({ browser, site }, use) {
    await site.start();
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (device = {}) => {
      const context = await browser.newContext(await optionsFor(site, device));
      contexts.push(context);
      context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error' && !NETWORK_NOISE.test(message.text())) faults.push(message.text());
      });
      context.on('request', (request) => {
        const { hostname } = new URL(request.url());
        if (!['', HOST_NAME, '127.0.0.1'].includes(hostname)) faults.push(`A page asked for ${request.url()}`);
      });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults, 'errors in the pages').toEqual([]);
  },

  async player({ site, visitor }, use) {
    await use(async (name, device) => {
      const answer = await fetch(`${site.localUrl}/api/guests`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ name }),
      });
      const { token } = await answer.json();
      const [cookie, value] = answer.headers.getSetCookie()[0].split(/[=;]/);
      const page = await visitor(device);
      await page
        .context()
        .addCookies([site.url, site.localUrl].map((url) => ({ name: cookie, value, url, httpOnly: true })));
      return { name, page, client: new Client({ url: site.localUrl, token }) };
    });
  },
});
