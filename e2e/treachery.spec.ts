import { expectReachable, pressByKeyboard, tabTo } from './players/keyboard.ts';
import { decide, decisionOf, makeMove, noteOf, region } from './players/treachery.ts';
import { button, expect, expectAccessible, playToEnd, resultOf, stageTable, test } from './support/index.ts';

test('three people play a whole turn: an auction, a shipment, a move, and a battle with Voice, Prescience and a traitor', async ({
  player,
}) => {
  const people = [await player('Ada'), await player('Bea', { phone: true }), await player('Hal')];
  const [atreides, sisters, harkonnen] = people.map(({ page }) => page);
  await stageTable(people, {
    game: 'treachery',
    seats: 3,
    preset: {
      factions: ['atreides', 'bene-gesserit', 'harkonnen'],
      circles: [1, 7, 13],
      treacheryDeck: ['lasgun'],
      spiceDeck: ['hagga-basin', 'red-chasm'],
      position: {
        wheelHolders: ['atreides', 'harkonnen'],
        players: {
          atreides: { spice: 10, hand: ['shield'], traitors: ['umman-kudu'], forces: { 'arrakeen:9': 10 } },
          'bene-gesserit': { spice: 8, hand: ['crysknife'], traitors: ['thufir-hawat'], forces: { 'polar-sink': 1 } },
          harkonnen: { spice: 10, hand: ['kulon'], traitors: ['alia'], forces: { 'carthag:10': 10 } },
        },
      },
    },
  });

  await test.step('the storm', async () => {
    await decide(atreides, 'dialStorm', 'Seal the dial');
    await decide(harkonnen, 'dialStorm', 'Seal the dial');
  });

  await test.step('only the Atreides see the card, and they outbid the rest', async () => {
    await decide(sisters, 'bid', 'Bid 1');
    await expect(region(atreides, 'Auction')).toContainText('You foresee Lasgun');
    await expect(harkonnen.getByText('Lasgun')).toHaveCount(0);
    await decide(harkonnen, 'bid', 'Drop out');
    await decide(atreides, 'bid', 'Bid 2');
    await decide(sisters, 'bid', 'Pass');
    await expect(region(atreides, 'My things').getByRole('img', { name: 'Lasgun' })).toBeVisible();
    await expect(region(atreides, 'My things')).toContainText('8 spice');
    for (const page of [harkonnen, atreides, sisters]) await decide(page, 'bid', 'Pass');
  });

  await test.step('a shipment by touch, with its price', async () => {
    await button(sisters, 'Ship to Imperial Basin (sector 9)').tap();
    await expect(button(sisters, 'Ship 4 for 8 spice')).toBeVisible();
    // The finger lands on the garrison, which must pass the tap on to its place.
    await button(sisters, 'Ship to Arrakeen').tap({ force: true });
    await expectAccessible(sisters);
    await expectReachable(sisters);
    await decide(sisters, 'ship', 'Ship 4 for 4 spice');
    await decide(sisters, 'move', 'Do not move');
  });

  await test.step('a move by keyboard alone', async () => {
    const { keyboard } = harkonnen;
    await pressByKeyboard(button(harkonnen, 'Do not ship'));
    await tabTo(harkonnen.getByRole('button', { name: 'Now pick a lit place' }));
    await keyboard.press('Enter');
    await expect(button(harkonnen, 'Move to Habbanya Sietch')).toHaveCount(0);
    const spice = button(harkonnen, 'Move to Hagga Basin (sector 12)');
    await expect(async () => {
      await keyboard.press('h');
      await expect(spice).toBeFocused({ timeout: 50 });
    }).toPass({ intervals: [0], timeout: 30_000 });
    await keyboard.press('Enter');
    await tabTo(harkonnen.getByRole('spinbutton', { name: 'Forces to take' }));
    await keyboard.type('3');
    await pressByKeyboard(button(harkonnen, 'Move 3 forces'));
    await decide(atreides, 'ship', 'Do not ship');
    await decide(atreides, 'move', 'Do not move');
  });

  await test.step('the Voice and Prescience bind the plans', async () => {
    await decide(sisters, 'voice', 'Lasgun', 'Give the order');
    await decide(atreides, 'prescience', 'Ask for the weapon');
    await decide(sisters, 'foretell', 'Crysknife', 'Answer');
    await expect(decisionOf(atreides, 'plan')).toContainText('Crysknife, a projectile weapon. A Shield stops it');
    await expect(
      decisionOf(sisters, 'plan').getByText('The Voice orders them not to play the Lasgun'),
    ).toBeInViewport();
    await expect(region(harkonnen, 'Battle')).not.toContainText('Crysknife');

    await decide(atreides, 'plan', /Thufir Hawat/, 'Shield', 'Dial more', 'Dial more');
    await expect(button(decisionOf(atreides), 'Lasgun')).toHaveCount(0);
    await expect(atreides.getByRole('status', { name: 'Total' })).toContainText('7dial 2 + leader 5');
    await expectAccessible(atreides);
    await expectReachable(atreides);
    await decide(atreides, 'plan', 'Lock the plan');
    await button(atreides, 'Change my plan').click();
    await expect(atreides.getByRole('status', { name: 'Total' })).toContainText('dial 2');
    await decide(atreides, 'plan', 'Lock the plan');
    await decide(sisters, 'plan', 'Lock the plan');
  });

  await test.step('a traitor decides the battle, and the turn ends', async () => {
    await decide(atreides, 'callTraitor', 'Continue');
    await decide(sisters, 'callTraitor', 'Call the traitor');
    const result = noteOf(harkonnen, 'Battle result');
    await expect(result).toContainText('The Bene Gesserit win in Arrakeen');
    await button(result, 'See why').click();
    await expect(harkonnen.getByRole('dialog')).toContainText('Thufir Hawat is a traitor');
    await harkonnen.keyboard.press('Escape');
    await decide(sisters, 'settle', 'Keep my cards');
    await expect(harkonnen.locator('.treachery-turn')).toContainText('Turn 3 of 10');
    await expect(region(harkonnen, 'My things')).toContainText('16 spice');
    await expect(region(sisters, 'My things')).toContainText('9 spice');
  });
});

test('a short game against bots is played to its end while an observer watches', async ({ player }) => {
  const ada = await player('Ada');
  const { page: observer } = await player('Olga');
  const { room } = await stageTable([ada], {
    game: 'treachery',
    seats: 3,
    seed: 'short game',
    options: { turns: 2, factions: 'pick' },
    bots: 'easy',
  });
  await observer.goto(`/r/${room}`);
  await expect(observer.getByRole('group', { name: 'Map of the planet' })).toBeVisible();

  await playToEnd([ada.page], async (page) => {
    await expect(observer.locator('.treachery-shield, .treachery-decision')).toHaveCount(0);
    return makeMove(page);
  });
  await expect(resultOf(observer)).toBeVisible();
  await expect(observer.locator('.th-prompt')).toHaveText(await ada.page.locator('.th-prompt').innerText());
  await expect(observer.getByRole('table', { name: 'Strongholds, turn by turn' }).getByRole('row')).toHaveCount(6);
  await button(observer, 'Ledger').click();
  await expectAccessible(observer);
});
