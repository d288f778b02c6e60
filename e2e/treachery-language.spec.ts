import { decide, decisionOf } from './players/treachery.ts';
import { button, expect, pseudo, stageTable, test, untranslatedText } from './support/index.ts';

test('the board, the dialogs, an auction and a shipment take all their words from the catalogue', async ({
  player,
}) => {
  const people = [await player('Ada', { pseudo: true }), await player('Hal')];
  const [page, other] = people.map((person) => person.page);
  await stageTable(people, {
    game: 'treachery',
    seats: 2,
    preset: {
      factions: ['atreides', 'harkonnen'],
      circles: [1, 10],
      position: {
        phase: 'bidding',
        players: {
          atreides: { spice: 10, hand: ['truthtrance'], traitors: ['umman-kudu'], forces: { 'arrakeen:9': 10 } },
          harkonnen: { spice: 10, forces: { 'carthag:10': 10 } },
        },
      },
    },
  });
  const expectTranslated = async (scope: string): Promise<void> =>
    expect.soft(await untranslatedText(page, ['Ada', 'Hal']), scope).toEqual([]);

  await expect(decisionOf(page, 'bid')).toBeVisible();
  await expectTranslated('auction');

  const dialogs = {
    Ledger: ['Cards', 'Leaders', 'Powers', 'Spice', 'Battles'],
    Deals: ['Harkonnen'],
    Orders: [],
    'Play Truthtrance': ['Harkonnen', 'Their cards', 'Add another part', 'A traitor'],
  };
  for (const [name, presses] of Object.entries(dialogs)) {
    await button(page, pseudo(name)).click();
    await expectTranslated(name);
    for (const press of presses) {
      await page.getByRole('dialog').getByText(pseudo(press), { exact: true }).first().click();
      await expectTranslated(press);
    }
    await page.keyboard.press('Escape');
  }

  await decide(page, 'bid', pseudo('Pass'));
  await decide(other, 'bid', 'Pass');
  await decisionOf(page, 'ship').waitFor();
  await button(page, pseudo('Ship to Carthag')).press('Enter');
  await expectTranslated('shipment');
});
