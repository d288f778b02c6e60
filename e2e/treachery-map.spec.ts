import type { Page } from '@playwright/test';
import { button, expect, type Player, stageTable, test } from './support/index.ts';

const FACTIONS = ['atreides', 'harkonnen', 'emperor', 'guild', 'fremen', 'bene-gesserit'];

/** Six factions and spice in one narrow sector, and the first player about to ship. */
async function stageCrowd(player: Player): Promise<void> {
  const players = {
    atreides: { spice: 10, forces: { 'arrakeen:9': 4, 'old-gap:9': 12 } },
    harkonnen: { forces: { 'carthag:10': 10, 'old-gap:9': 2, 'hagga-basin:12': 3 } },
    emperor: { forces: { 'habbanya-sietch:16': { ordinary: 9, elite: 3 }, 'old-gap:9': 1 } },
    guild: { forces: { 'tueks-sietch:4': 5, 'old-gap:9': 3, 'cielago-south:1': 6 } },
    fremen: { forces: { 'sietch-tabr:13': 7, 'old-gap:9': 4, 'cielago-south:1': { ordinary: 3, elite: 2 } } },
    'bene-gesserit': { forces: { 'polar-sink': 3, 'old-gap:9': 1, 'carthag:10': 2 }, advisors: ['carthag'] },
  };
  const spice = { 'old-gap:9': 6, 'cielago-south:1': 12, 'the-great-flat:14': 10 };
  await stageTable([player], {
    game: 'treachery',
    seats: 6,
    options: { advanced: true },
    preset: {
      factions: FACTIONS,
      circles: [7, 10, 13, 16, 1, 4],
      position: { phase: 'shipment', storm: 6, spice, players },
    },
  });
}

/** Texts of the map that are too small, and counts with anything but their own piece on top. */
function faultsOf(page: Page): Promise<string[]> {
  return page.getByRole('group', { name: 'Map of the planet' }).evaluate((map) =>
    [...map.querySelectorAll('text')].flatMap((text) => {
      const { a, b } = text.getScreenCTM() ?? new DOMMatrix();
      const pixels = Number.parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
      if (pixels < 11) return `${text.textContent} is ${pixels} px`;
      const piece = text.closest('[data-piece]');
      const { x, y, width, height } = text.getBoundingClientRect();
      const covers = [0.1, 0.5, 0.9]
        .flatMap((across) => [0.2, 0.8].map((down) => document.elementFromPoint(x + across * width, y + down * height)))
        .map((top) => top?.closest('[data-piece]'))
        .filter((top) => piece && top && top !== piece);
      return covers.map((top) => `${top?.getAttribute('data-piece')} covers ${piece?.getAttribute('data-piece')}`);
    }),
  );
}

test('on a phone a crowded map can be read at every zoom, and names come as it zooms in', async ({ player }) => {
  const ada = await player('Ada', { phone: true });
  const { page } = ada;
  await page.setViewportSize({ width: 375, height: 553 });
  await stageCrowd(ada);
  const names = page.locator('.treachery-place-name');
  await button(page, 'Ship to Old Gap (sector 9)').waitFor();
  expect(await names.count()).toBeLessThanOrEqual(5);
  expect(await faultsOf(page)).toEqual([]);

  await button(page, 'Ship to Old Gap (sector 9)').press('Enter');
  await button(page, 'Show the board').click();
  await expect(names.filter({ hasText: 'Old Gap' })).toBeInViewport();
  await expect(page.locator('[data-piece="ghost old-gap:9"]')).toBeInViewport();
  await expect(page.locator('[data-piece="guild tueks-sietch:4"]')).not.toBeInViewport();
  for (let step = 0; step < 3; step++) {
    expect(await faultsOf(page)).toEqual([]);
    await button(page, 'Zoom in').click();
  }
  await expect(names).toHaveCount(42);
  expect(await faultsOf(page)).toEqual([]);
});

test('shipped forces fly to the map, and the count there ticks up', async ({ player }) => {
  const ada = await player('Ada', { motion: true });
  const { page } = ada;
  await stageCrowd(ada);
  await button(page, 'Ship to Arrakeen').press('Enter');
  const count = page.locator('[data-piece="atreides arrakeen:9"] text');
  const seen = await count.evaluateHandle((text) => {
    const record = { counts: new Set<string>(), flights: new Set<string>() };
    new MutationObserver(() => {
      record.counts.add(text.textContent);
      for (const flight of document.querySelectorAll('.th-flight:has(.treachery-piece-count)'))
        if (flight.getAnimations().length > 0) record.flights.add(flight.textContent);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return record;
  });
  await button(page, 'Ship 4 for 4 spice').click();
  await expect(count).toHaveText('8');
  expect(await seen.evaluate(({ counts }) => [...counts])).toEqual(expect.arrayContaining(['5', '6', '7', '8']));
  expect(await seen.evaluate(({ flights }) => [...flights])).toContain('4');
});
