import { expect, pseudo, stageTable, test, untranslatedText } from './support/index.ts';

test('Catan’s board, panels, log and help take all their text from the catalogue', async ({ player }) => {
  const ada = await player('Ада', { pseudo: true });
  const { page } = ada;
  const players = [
    { settlements: [[4, 3]], hand: { wood: 6, brick: 4 }, devCards: ['monopoly'] },
    { settlements: [[5, 12]], hand: { iron: 1 } },
  ];
  await stageTable([ada], { game: 'catan', seats: 2, preset: { position: { players } }, dice: [3, 4] });
  const press = async (...names: string[]): Promise<void> => {
    for (const name of names) {
      await page.getByRole('button', { name: pseudo(name), exact: true }).click();
      expect(await untranslatedText(page), `after "${name}"`).toEqual([]);
    }
  };

  await press('Monopoly', 'Name iron', 'Play Monopoly', 'Roll dice');
  await press(...Array<string>(5).fill('Drop wood'), 'Discard 5 cards', 'Costs and rolls', 'Close', 'Rules');
});
