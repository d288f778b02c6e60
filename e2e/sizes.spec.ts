// Every kind of decision of every game, at its most crowded, on the screens that people have.
// `-g catan` runs one game, KINDS=a,b some kinds, SHOTS=folder saves pictures, and DARK=1 takes the dark theme.
import { existsSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { saveContactSheet } from './sizes/contact-sheet.ts';
import { layoutFaults } from './sizes/faults.ts';
import { crowdedPositions, GAME_IDS, loadGame } from './sizes/positions.ts';
import { openStage, startedScene } from './sizes/stage.ts';
import { test } from './support/index.ts';

const SIZES = [
  { width: 360, height: 620 },
  { width: 375, height: 553 },
  { width: 390, height: 664 },
  { width: 740, height: 340 },
  { width: 1366, height: 625 },
];
const TV = { width: 1920, height: 1080 };

const { KINDS, SHOTS, DARK } = process.env;

/** A form that a decision only shows after a tap. A game's file in `players/` may export a list of them as `FORMS`. */
interface Form {
  kind: string;
  name: string;
  open(page: Page): Promise<void>;
}

/** `wake` leaves a screen that comes before the first decision, if one is up. */
async function helpersOf(game: string): Promise<{ FORMS?: Form[]; wake?(page: Page): Promise<unknown> }> {
  const file = new URL(`players/${game}.ts`, import.meta.url);
  return existsSync(file) ? import(file.href) : {};
}

for (const id of GAME_IDS) {
  test(`every decision of ${id} fits every screen`, async ({ site, player, visitor }) => {
    const found = crowdedPositions(await loadGame(id));
    const kinds = found.map(({ kind }) => kind);
    expect(kinds).toEqual(expect.arrayContaining(['opening', 'ending', ...(KINDS?.split(',') ?? [])]));
    const positions = found.filter(({ kind }) => KINDS?.split(',').includes(kind) ?? true);
    const { FORMS: forms = [], wake } = await helpersOf(id);
    const dark = Boolean(DARK);

    const ada = await player('Ada', { phone: true, tips: true, dark });
    const [{ page }, tv, blank] = [ada, await visitor({ dark }), await visitor()];
    await tv.setViewportSize(TV);
    const scene = await startedScene(site, ada, id, found[0].seats);
    const [show, showOnTv] = [await openStage(page, scene), await openStage(tv, scene, true)];
    const sizeOf = ({ onlooker }: (typeof found)[number]): number => JSON.stringify(onlooker.play).length;
    const busiest = positions.filter(({ kind }) => kind !== 'ending').sort((a, b) => sizeOf(b) - sizeOf(a))[0];

    /** Where each fault was seen: at which sizes, and in which positions. */
    const faults = new Map<string, { sizes: Set<string>; names: Set<string> }>();
    for (const position of positions) {
      for (const form of [null, ...forms.filter(({ kind }) => kind === position.kind)]) {
        const name = form ? `${position.kind}-${form.name}` : position.kind;
        const shots = new Map<string, Buffer>();
        const check = async (screen: Page, size: string): Promise<void> => {
          for (const fault of await screen.evaluate(layoutFaults)) {
            const seen = faults.get(fault) ?? { sizes: new Set(), names: new Set() };
            faults.set(fault, { sizes: seen.sizes.add(size), names: seen.names.add(name) });
          }
          if (SHOTS) shots.set(size, await screen.screenshot());
        };

        await page.setViewportSize(SIZES[0]);
        await show(position);
        if (name !== 'opening') await wake?.(page);
        await form?.open(page);
        for (const size of SIZES) {
          await page.setViewportSize(size);
          await check(page, `${size.width}x${size.height}`);
        }
        if (!form && (position === busiest || ['opening', 'ending'].includes(name))) {
          await showOnTv(position);
          await check(tv, 'tv');
        }
        if (SHOTS) await saveContactSheet(blank, SHOTS, `${id}-${name}`, shots);
      }
    }
    const report = [...faults].map(([fault, { sizes, names }]) => `${fault} at ${[...sizes]} in ${[...names]}`);
    expect(report.sort(), `faults among ${kinds.join(', ')}`).toEqual([]);
  });
}

/** Styles that each break one rule, and how the report of it begins. */
const BREAKAGES = {
  'button out of view': '.th-dock button { translate: 0 100vh }',
  'small text': '.th-prompt { font-size: 10px !important }',
  'small text: ': '.th-prompt { scale: 0.6 }',
  'covered number': '.th-player::after { content: ""; position: absolute; inset: 0; background: red }',
  'name, score or clock out of view': '.th-player { translate: 60vw }',
  'tip over': '.th-note { position: fixed; inset: auto 0 2rem }',
  'small board': '.th-board { height: 40dvh }',
};

test('each check fails on a table that breaks its rule', async ({ site, player }) => {
  const ada = await player('Ada', { phone: true, tips: true });
  const { page } = ada;
  const [position] = crowdedPositions(await loadGame('catan')).filter(({ kind }) => kind === 'main');
  const show = await openStage(page, await startedScene(site, ada, 'catan', position.seats));
  await show(position);
  const before = await page.evaluate(layoutFaults);
  for (const [report, css] of Object.entries(BREAKAGES)) {
    await page.evaluate((rules) => {
      document.adoptedStyleSheets = [new CSSStyleSheet()];
      document.adoptedStyleSheets[0].replaceSync(rules);
    }, css);
    const added = (await page.evaluate(layoutFaults)).filter((fault) => !before.includes(fault));
    expect(added, css).toContainEqual(expect.stringMatching(`^${report}`));
  }
});
