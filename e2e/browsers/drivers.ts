import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

const WINDOW = { width: 1366, height: 625 };

/** The little that a whole game needs of a browser. Playwright drives only its own builds of these two. */
export interface Driver {
  version: string;
  open(url: string): Promise<void>;
  evaluate<Value>(expression: string): Promise<Value>;
  /** Clicks the element that an expression gives, with the browser's own pointer. False if it gives none. */
  click(expression: string): Promise<boolean>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export async function firefox(): Promise<Driver> {
  const executablePath = process.env.FIREFOX ?? '/usr/bin/firefox-esr';
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: async (url) => void (await page.goto(url)),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    async click(expression) {
      const box = await this.evaluate<DOMRect | undefined>(`(${expression})?.getBoundingClientRect().toJSON()`);
      if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      return Boolean(box);
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The page may change between finding a control and clicking it. */
const MOVED_ON = /stale element|click intercepted|not interactable|no such element/;

export async function webKit(): Promise<Driver> {
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1400x800x24', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await once(driver, 'spawn');
  const stop = (): void => void (driver.pid && driver.exitCode === null && process.kill(-driver.pid));
  // Ctrl+C does not reach another group.
  process.once('SIGINT', () => {
    stop();
    process.exit(130);
  });
  const call = async <Value>(method: string, path: string, body?: object): Promise<Value> => {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };

  try {
    for (let tries = 0; tries < 100 && !(await call('GET', '/status').catch(() => null)); tries++) await sleep(200);
    const { sessionId, capabilities } = await call<{ sessionId: string; capabilities: Record<string, string> }>(
      'POST',
      '/session',
      { capabilities: {} },
    );
    const session = `/session/${sessionId}`;
    const evaluate = <Value>(expression: string): Promise<Value> =>
      call('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] });
    const frame = await evaluate<number>('outerHeight - innerHeight');
    await call('POST', `${session}/window/rect`, { width: WINDOW.width, height: WINDOW.height + frame });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      open: (url) => call('POST', `${session}/url`, { url }),
      evaluate,
      async click(expression) {
        try {
          const element = await evaluate<object | null>(expression);
          if (element) await call('POST', `${session}/element/${Object.values(element)[0]}/click`, {});
          return element !== null;
        } catch (error) {
          if (MOVED_ON.test(String(error))) return false;
          throw error;
        }
      },
      screenshot: async () => Buffer.from(await call<string>('GET', `${session}/screenshot`), 'base64'),
      close: () => call<void>('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
