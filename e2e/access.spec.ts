// What every game owes a newcomer, a keyboard and a screen reader. Play by keyboard is in the games' own tests.
import type { Page } from '@playwright/test';
import { makeMove as avalon, wake } from './players/avalon.ts';
import { makeMove as catan } from './players/catan.ts';
import { makeMove as chanceQuest } from './players/chance-quest.ts';
import { expectReachable } from './players/keyboard.ts';
import { makeMove as mastr } from './players/mastr.ts';
import { makeMove as treachery } from './players/treachery.ts';
import { button, expect, expectAccessible, promptOf, settled, stageTable, test } from './support/index.ts';

const GAMES = [
  { game: 'avalon', seats: 5, moves: 2, makeMove: avalon },
  { game: 'chance-quest', seats: 2, moves: 2, makeMove: chanceQuest },
  { game: 'mastr', seats: 2, moves: 2, makeMove: mastr },
  { game: 'catan', seats: 2, moves: 6, makeMove: catan },
  { game: 'treachery', seats: 2, moves: 6, makeMove: treachery, preset: { factions: ['atreides', 'emperor'] } },
];

const myTurn = (page: Page) => page.locator('.th-table[data-turn="mine"][data-pending="false"]').waitFor();

/** Writes the name of whatever takes time to move into the page's `data-moved`. */
function noteMotion(): void {
  const note = (animation: Animation): Animation => {
    const { effect } = animation;
    // The guard against stray taps is an animation of `pointer-events`, and moves nothing.
    const seen = (effect as KeyframeEffect).getKeyframes().some((frame) => !('pointerEvents' in frame));
    if (seen && Number(effect?.getComputedTiming().activeDuration) > 1) {
      document.documentElement.dataset.moved = (effect as KeyframeEffect).target?.getAttribute('class') ?? 'something';
    }
    return animation;
  };
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    return note(animate.apply(this, how));
  };
  for (const type of ['animationstart', 'transitionrun'])
    addEventListener(type, () => document.getAnimations().forEach(note), true);
}

for (const { game, seats, moves, makeMove, preset } of GAMES) {
  test(`${game} gives tips, a summary, keys, words and emblems, and keeps still when asked`, async ({ player }) => {
    const ada = await player('Ada', { phone: true, tips: true });
    const { page } = ada;
    await page.addInitScript(noteMotion);
    await stageTable([ada], { game, seats, seed: 'access', preset });
    await myTurn(page);
    await wake(page);

    await test.step('a tip points at something', async () => {
      await expect(page.locator('.th-coach-ring')).toBeInViewport();
      await expectAccessible(page);
      await button(page, 'No more tips').click();
    });

    await test.step('no two seats differ by colour alone', async () => {
      const emblems = page.locator(
        '.th-player-head > .th-emblem path, [data-player] .th-name path, .av-medallion > svg > path:last-child',
      );
      const shapes = await emblems.evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
      expect(new Set(shapes).size).toBe(seats);
    });

    await test.step('each decision is in reach of the keyboard, and is told in words', async () => {
      const words = page.getByRole('region', { name: 'The board in words' });
      const board = words.locator('> p');
      const news = words.getByRole('log');
      await expect(promptOf(page)).toHaveAttribute('aria-live', 'polite');
      const before = { board: await board.allTextContents(), news: await news.textContent() };
      for (let made = 0; made < moves; ) {
        await myTurn(page);
        await expect(promptOf(page)).toHaveText(/\w+ \w+/);
        await expectReachable(page);
        if (await makeMove(page)) made++;
        await settled(page);
      }
      await expect.poll(() => board.allTextContents()).not.toEqual(before.board);
      await expect(news).not.toHaveText(before.news ?? '');
      await expect(words).not.toContainText(/undefined|null|NaN|\[object/);
    });

    await test.step('the summary has pictures and fits the screen', async () => {
      await button(page, 'Rules').click();
      await page.getByRole('radio', { name: 'In short' }).check();
      await expect(page.locator('.th-primer')).toBeInViewport({ ratio: 1 });
      expect(await page.locator('.th-primer-picture > *').count()).toBeGreaterThanOrEqual(3);
      await expectAccessible(page);
    });

    expect(await page.locator('html').getAttribute('data-moved'), 'moved despite reduced motion').toBeNull();
  });
}
