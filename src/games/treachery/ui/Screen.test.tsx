import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Journal } from '../../../engine/events.ts';
import type { Viewer } from '../../../engine/game.ts';
import { Match } from '../../../engine/match.ts';
import { QuickRandom } from '../../../engine/random.ts';
import { TableProvider } from '../../../kit/table/TableProvider.tsx';
import game from '../index.ts';
import type { Event, Treachery } from '../types/index.ts';
import ui from './index.tsx';

function draw(match: Match<Treachery>, journal: Journal<Event>, viewer: Viewer): string {
  const screen = {
    ...match.picture(viewer),
    events: [...journal.seenBy(viewer)],
    players: ['Ada', 'Bram', 'Cleo', 'Dev', 'Esme', 'Farid'].map((name) => ({ name, bot: false, away: false })),
    act: async (): Promise<boolean> => true,
    pending: null,
    place: null,
    tv: viewer === null,
  };
  return renderToStaticMarkup(
    <TableProvider ui={ui} screen={screen} chrome={{}}>
      <ui.Screen {...screen} />
    </TableProvider>,
  );
}

test('each kind of decision in random advanced games gets a panel with a button, and no screen shows plumbing', () => {
  const drawn = new Set<string>();
  for (const seed of ['one', 'two', 'three']) {
    const journal = new Journal<Event>();
    const random = new QuickRandom(seed);
    const match = Match.start(game, { seats: 6, seed, options: { advanced: true, factions: 'pick' } }, journal);
    for (let [due] = match.decisions; due; [due] = match.decisions) {
      if (!drawn.has(due.kind)) {
        drawn.add(due.kind);
        const screens = [due.seat, null, 'all' as const].map((viewer) => draw(match, journal, viewer));
        expect(screens[0]).toMatch(new RegExp(`data-kind="${due.kind}".*treachery-buttons`));
        for (const screen of screens) expect(screen, due.kind).not.toMatch(/undefined|NaN|\[object/);
      }
      const choices = game.choices(match.state, due.seat);
      if (choices) match.apply(due.seat, random.pick(game.listActions(choices, random)), journal);
    }
  }
  expect(drawn.size).toBeGreaterThanOrEqual(25);
});
