import type { Page } from '@playwright/test';
import english from '../src/games/chance-quest/generated/en.json' with { type: 'json' };
import { tutorial } from '../src/games/chance-quest/ui/tutorial.ts';
import { addCatalogue, type Catalogue, plainText } from '../src/i18n/translate.ts';
import { territory } from './players/chance-quest.ts';
import { button, expect, expectAccessible, promptOf, stageTable, test } from './support/index.ts';

addCatalogue('en', english as Catalogue);

/** Listens in on whatever the page sends to the loudspeaker. */
function tapLoudspeaker(): void {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (this: AudioNode, target: AudioNode) {
    if (target instanceof AudioDestinationNode) {
      const ear = new AnalyserNode(this.context, { fftSize: 16_384 });
      connect.call(this, ear);
      Object.assign(window, { ear });
    }
    return connect.call(this, target);
  };
}

function loudness(page: Page): Promise<number> {
  return page.evaluate(() => {
    const samples = new Float32Array(16_384);
    (window as { ear?: AnalyserNode }).ear?.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  });
}

test('a newcomer finishes the tutorial on a phone, and a wrong move changes nothing', async ({ visitor }) => {
  const page = await visitor({ phone: true });
  await page.goto('/learn/chance-quest');
  await button(page, 'Start the tutorial').tap();
  await button(page, 'Next').tap();
  await territory(page, 6).tap();
  await territory(page, 5).tap();
  await expect(page.getByText('Not that one just now.')).toBeVisible();
  await expect(territory(page, 6)).toHaveAttribute('aria-label', /7 blue units/);
  await expectAccessible(page);

  for (const [index, { expects, text }] of tutorial.steps.entries()) {
    if (!expects) continue;
    await expect(page.getByRole('complementary', { name: `Step ${index + 1} of` })).toContainText(plainText(text));
    if (expects.type === 'endTurn') {
      await button(page, 'End turn').tap();
      continue;
    }
    const from = territory(page, expects.from);
    const to = territory(page, expects.to);
    if ((await from.getAttribute('aria-pressed')) !== 'true') await from.tap();
    const hostile = (await to.getAttribute('aria-label'))?.startsWith('Attack');
    await to.tap();
    if (hostile) await button(page, 'Attack').tap();
  }
  await expect(promptOf(page)).toContainText('wins by capturing Emberhold');
  await button(page, 'Finish').tap();
  await expect(page.locator('.th-coach')).toBeHidden();
});

test('a first-game tip shows once, music plays until muted, and options are remembered', async ({ player }) => {
  const ada = await player('Ada', { tips: true });
  const { page } = ada;
  await page.addInitScript(tapLoudspeaker);
  await stageTable([ada], { game: 'chance-quest', seats: 2 });
  const tip = page.getByRole('complementary', { name: 'Tip' });
  await expect(tip).toContainText('Tap your glowing stack');
  await button(tip, 'Got it').click();
  await page.reload();
  await expect(tip).toContainText('end your turn to recruit');

  await button(page, 'Menu').click();
  await page.getByRole('checkbox', { name: 'Pop-ups' }).uncheck();
  await page.getByRole('checkbox', { name: 'Sound' }).uncheck();
  await page.getByRole('checkbox', { name: 'Music' }).check();
  await page.getByRole('radio', { name: 'Fast' }).check();
  await button(page, 'Close').click();
  await expect(tip).toBeHidden();
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.02);
  await button(page, 'Mute').click();
  await expect.poll(() => loudness(page)).toBe(0);

  await page.reload();
  await button(page, 'Menu').click();
  await expect(page.getByRole('checkbox', { name: 'Pop-ups' })).not.toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Music' })).not.toBeChecked();
  await expect(page.getByRole('radio', { name: 'Fast' })).toBeChecked();
});
