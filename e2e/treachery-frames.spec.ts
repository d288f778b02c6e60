import { decide, decisionOf, noteOf, region } from './players/treachery.ts';
import { button, expect, stageTable, test } from './support/index.ts';

test('a late press on a pause’s Continue is not taken for a bid', async ({ player }) => {
  const people = [await player('Ada', { motion: true }), await player('Gus')];
  const [ada, gus] = people.map(({ page }) => page);
  await stageTable(people, {
    game: 'treachery',
    seats: 2,
    preset: {
      factions: ['emperor', 'guild'],
      circles: [1, 10],
      position: {
        phase: 'storm',
        wheelHolders: ['emperor', 'guild'],
        storm: 12,
        players: { emperor: { hand: ['kulon'] } },
      },
    },
  });
  // Pressed from within the page, because a busy machine could otherwise press long after the button has appeared.
  const pressed = ada.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const observer = new MutationObserver(() => {
          const bid = document.querySelector<HTMLElement>('.treachery-buttons[data-kind="bid"] > :last-child');
          if (!bid) return;
          observer.disconnect();
          // A real press is a task of its own, and cannot come between a render and its microtasks.
          setTimeout(() => resolve(bid.click()));
        });
        observer.observe(document.body, { childList: true, subtree: true });
      }),
  );
  for (const page of [gus, ada]) await decide(page, 'dialStorm', 'Seal the dial');
  await pressed;
  await decide(ada, 'bid', 'Pass');
  await expect(decisionOf(gus, 'bid')).toBeVisible();
  await expect(region(gus, 'Auction')).toContainText('No bid yet');
});

test('my own battle’s result comes first, clears the map by itself, and stays as a note', async ({ player }) => {
  const ada = await player('Ada', { motion: true, phone: true });
  const { page } = ada;
  await stageTable([ada], {
    game: 'treachery',
    seats: 4,
    bots: 'easy',
    seed: 'two battles',
    preset: {
      factions: ['emperor', 'guild', 'fremen', 'harkonnen'],
      circles: [1, 4, 10, 13],
      position: {
        phase: 'battle',
        spice: { 'old-gap:9': 6 },
        players: {
          emperor: { forces: { 'carthag:10': 5, 'old-gap:9': 2 } },
          guild: { forces: { 'carthag:10': 5 } },
          fremen: { forces: { 'sietch-tabr:13': 5 } },
          harkonnen: { forces: { 'sietch-tabr:13': 5 } },
        },
      },
    },
  });
  await decide(page, 'plan', 'Lock the plan');
  const reveal = page.locator('.treachery-reveal');
  await Promise.all([expect(reveal).toContainText('Carthag'), decide(page, 'callTraitor', 'Continue')]);
  await expect(page.locator('.treachery-turn')).toContainText('Turn 3');
  await expect(reveal).toHaveCount(0);
  await expect(region(page, 'My things')).toContainText('14 spice');
  await expect(noteOf(page, 'Battle result')).toContainText('Carthag');
  await button(page, 'Close the result').click();
  await expect(noteOf(page, 'Battle result')).toContainText('Sietch Tabr');
});
