import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';

/** Saves each screenshot of one position, by its size, and all of them together as `NAME.png`. */
export async function saveContactSheet(blank: Page, folder: string, name: string, shots: Map<string, Buffer>) {
  mkdirSync(join(folder, 'single'), { recursive: true });
  for (const [size, shot] of shots) writeFileSync(join(folder, 'single', `${name}-${size}.png`), shot);
  await blank.setViewportSize({ width: 2000, height: 600 });
  await blank.setContent(`
    <style>
      body { margin: 8px; display: flex; flex-wrap: wrap; gap: 8px; align-items: start; background: #777 }
      img[alt='1366x625'] { height: 480px }
      img[alt='tv'] { height: 480px }
    </style>
    ${[...shots].map(([size, shot]) => `<img alt="${size}" src="data:image/png;base64,${shot.toString('base64')}">`).join('')}`);
  await blank.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}
