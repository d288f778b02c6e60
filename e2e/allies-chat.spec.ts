import type { Page } from '@playwright/test';
import { decide } from './players/treachery.ts';
import { button, expect, stageTable, test } from './support/index.ts';

const fieldOf = (page: Page) => page.getByLabel('Message', { exact: true });
const linesOf = (page: Page) => page.getByRole('log', { name: 'Messages' });

async function say(page: Page, text: string): Promise<void> {
  await fieldOf(page).fill(text);
  await fieldOf(page).press('Enter');
  await expect(linesOf(page)).toContainText(text);
}

test('talk among allies stays private until its writer makes it public', async ({ player, visitor }) => {
  const people = [await player('Ada'), await player('Gus'), await player('Fay')];
  const [ada, gus, fay] = people.map(({ page }) => page);
  const { id, room } = await stageTable(people, {
    game: 'treachery',
    seats: 3,
    preset: {
      factions: ['emperor', 'guild', 'fremen'],
      spiceDeck: ['worm', 'red-chasm', 'old-gap'],
      position: { phase: 'blow', lastBlows: ['meridian', 'basin'] },
    },
    options: { advanced: true },
  });
  await decide(ada, 'nexus', 'Offer an alliance with the Guild');
  await decide(gus, 'nexus', 'Accept an alliance with the Emperor');

  await test.step('through a reload, with the draft', async () => {
    await button(ada, 'Allies').click();
    await fieldOf(ada).fill('secret one');
    await ada.reload();
    await expect(fieldOf(ada)).toHaveValue('secret one');
    await fieldOf(ada).press('Enter');
    await expect(linesOf(gus)).toContainText('allies secret one');
  });

  await test.step('on a second device, whose public line leaves the first private', async () => {
    const second = await visitor();
    await second.context().addCookies(await ada.context().cookies());
    await second.goto(`/r/${room}`);
    await say(second, 'secret two');
    await button(second, 'Allies').click();
    await say(second, 'hello all');
    await expect(linesOf(ada)).toContainText('hello all');
    await say(ada, 'secret three');
  });

  await test.step('when the ally leaves in mid-sentence', async () => {
    await fieldOf(ada).fill('secret plan');
    await decide(gus, 'nexus', 'Leave the alliance');
    await expect(ada.getByRole('region', { name: 'Nexus', exact: true })).not.toContainText('allied with');
    await fieldOf(ada).press('Enter');
    await expect(ada.getByRole('alert')).toContainText('no ally');
    await expect(fieldOf(ada)).toHaveValue('secret plan');
  });

  await test.step('when the match ends in mid-sentence', async () => {
    await fieldOf(ada).fill('secret four');
    for (const { client } of people) await client.command(id, { type: 'voteToEnd', agree: true });
    await expect(ada.locator('.th-table')).toHaveAttribute('data-finished', 'true');
    await fieldOf(ada).press('Enter');
    await expect(ada.getByRole('alert')).toContainText('over');
    await expect(fieldOf(ada)).toHaveValue('secret four');
    await button(ada, 'Allies').click();
    await say(ada, 'good game');
  });

  await expect(linesOf(fay)).toContainText(/hello all.*good game/);
  await expect(linesOf(fay)).not.toContainText('secret');
});
