import type { Locator, Page } from '@playwright/test';
import { decide, decisionOf, noteOf, region } from './players/treachery.ts';
import { button, expect, expectAccessible, stageTable, test } from './support/index.ts';

async function open(page: Page, name: string): Promise<Locator> {
  await button(region(page, 'My things'), name).click();
  return page.getByRole('dialog');
}

test('between decisions players hold a pause, ally, deal, give orders and play Truthtrance, Ghola and Karama', async ({
  player,
}) => {
  const people = [await player('Ada'), await player('Gus'), await player('Fay')];
  const [emperor, guild, fremen] = people.map(({ page }) => page);
  await stageTable(people, {
    game: 'treachery',
    seats: 3,
    options: { advanced: true },
    // At the quickest pace a pause could end before a busy machine has sent the hold.
    pace: 'normal',
    preset: {
      factions: ['emperor', 'guild', 'fremen'],
      circles: [1, 7, 13],
      spiceDeck: ['worm', 'red-chasm', 'old-gap'],
      position: {
        phase: 'blow',
        lastBlows: ['meridian', 'basin'],
        players: {
          emperor: { spice: 10, hand: ['kulon', 'truthtrance', 'tleilaxu-ghola'], tanks: 5 },
          guild: { spice: 5, hand: ['shield', 'karama'], forces: { 'tueks-sietch:4': 5 } },
          fremen: { spice: 3, hand: [], forces: { 'sietch-tabr:13': 10 } },
        },
      },
    },
  });

  await test.step('an alliance at the Nexus, and an allowance', async () => {
    await decide(emperor, 'nexus', 'Offer an alliance with the Guild');
    await decide(guild, 'nexus', 'Accept an alliance with the Emperor');
    await expect(region(fremen, 'Nexus')).toContainText('Emperor allied with Guild');
    const dialog = await open(emperor, 'Ally');
    await dialog.getByRole('spinbutton', { name: 'Allowance' }).fill('4');
    await button(dialog, 'Save').click();
    await expect(await open(guild, 'Ally')).toContainText('draw on 4 spice');
    await guild.keyboard.press('Escape');
  });

  await test.step('a deal whose territory is picked on the map', async () => {
    const dialog = await open(emperor, 'Deals');
    await button(dialog, 'Fremen').click();
    await dialog.getByRole('spinbutton', { name: 'Spice I pay' }).fill('2');
    await button(dialog, 'They keep out of a territory').click();
    await button(dialog, 'Choose Carthag').click();
    await button(dialog, 'Offer the deal').click();
    await expect(region(fremen, 'Actions')).toContainText('the Fremen will keep out of Carthag');
    await button(fremen, 'Accept the deal').click();
    await expect(region(emperor, 'My things')).toContainText('8 spice');
  });

  await test.step('Truthtrance and Ghola', async () => {
    const dialog = await open(emperor, 'Play Truthtrance');
    await button(dialog, 'Guild').click();
    await button(dialog, 'Their cards').click();
    await expectAccessible(emperor);
    await button(dialog, 'Ask').click();
    for (const page of [emperor, fremen])
      await expect(noteOf(page, 'Truthtrance')).toContainText('The Guild answers yes');
    await button(await open(emperor, 'Play Ghola'), 'Revive 5 forces').click();
    await expect(region(emperor, 'My things')).toContainText('20 in reserve');
  });

  await test.step('a held pause waits for a Karama', async () => {
    await button(guild, 'Hold').click();
    await (await open(guild, 'Orders')).getByRole('radio', { name: 'All this turn' }).click();
    await expect(guild.getByRole('radio', { name: 'All this turn' })).toBeChecked();
    await guild.keyboard.press('Escape');
    for (const page of [emperor, guild, fremen]) await decide(page, 'nexus', 'I am done');

    await expect(decisionOf(guild, 'pause')).toContainText('You are holding play');
    // The Emperor was asked too: once its own moment has passed, only the hold keeps the pause open.
    await expect(decisionOf(emperor)).toHaveCount(0);
    const dialog = await open(guild, 'Play Karama');
    await dialog
      .getByRole('button', { name: 'The next price due to the Emperor' })

      .click();
    await button(dialog, 'Block it').click();
    await expect(region(fremen, 'Actions')).toContainText('Karama: The next price due to the Emperor');
    await decide(guild, 'pause', 'Continue');
  });

  await test.step('a standing order passes the auction', async () => {
    await decide(emperor, 'bid', 'Bid 1');
    await expect(decisionOf(fremen, 'bid')).toBeVisible();
    await expect(region(fremen, 'Auction')).toContainText('Guildpass');
  });
});

test('the holder of Weather Control has play stop before the storm, and moves it', async ({ player }) => {
  const people = [await player('Ada', { phone: true }), await player('Gus')];
  const [emperor, guild] = people.map(({ page }) => page);
  await stageTable(people, {
    game: 'treachery',
    seats: 2,
    pace: 'relaxed',
    preset: {
      factions: ['emperor', 'guild'],
      position: {
        turn: 2,
        phase: 'storm',
        players: { emperor: { hand: ['weather-control'] }, guild: { hand: ['shield'] } },
      },
    },
  });
  await button(emperor, 'Play Weather Control').click();
  await decide(guild, 'dialStorm', 'Seal the dial');
  await decide(emperor, 'dialStorm', 'Seal the dial');

  // The window is the same for the player who holds nothing, and calls only on the one who can use it.
  await expect(decisionOf(guild, 'weatherControl')).toBeVisible();
  await expect(guild.locator('.th-bar.is-calling')).toHaveCount(0);
  await expect(
    emperor.locator('.th-table[data-turn="mine"] .treachery-decision[data-kind="weatherControl"]'),
  ).toBeVisible();
  await decide(emperor, 'weatherControl', 'Play it');
  await expect(region(guild, 'Log')).toContainText('Weather Control');
});

test('a phone warns of a shipment onto an ally before it is paid for', async ({ player }) => {
  const people = [await player('Ada', { phone: true })];
  const [{ page }] = people;
  await stageTable(people, {
    game: 'treachery',
    seats: 3,
    bots: 'easy',
    preset: {
      factions: ['emperor', 'guild', 'fremen'],
      circles: [1, 7, 13],
      position: {
        phase: 'shipment',
        alliances: [['emperor', 'guild']],
        players: { guild: { forces: { 'tueks-sietch:4': 5 } } },
      },
    },
  });
  const warning = page.getByText(/^Your ally is in/);
  await page.getByRole('button', { name: /^Ship to Tuek/ }).press('Enter');
  await expect(warning).toBeInViewport({ ratio: 1 });
  await button(page, 'Ship to Carthag').press('Enter');
  await expect(warning).toHaveCount(0);
});
