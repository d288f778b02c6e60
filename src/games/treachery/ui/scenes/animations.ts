import type { GameUi } from 'turnhall/kit';
import type { BattleReport, Event, Faction, Treachery } from '../../types/index.ts';
import { viewDuring } from './view-during.ts';

type Animation = NonNullable<GameUi<Treachery>['animation']>;
type Beat = ReturnType<Animation['event']>;

const BEATS: Partial<Record<Event['type'], Beat>> = {
  stormMoved: { ms: 1500, sound: 'wind' },
  shieldWallDestroyed: { ms: 1600, sound: 'hit' },
  forcesLost: { ms: 700, sound: 'hit' },
  spiceBlow: { ms: 1300, sound: 'good' },
  worm: { ms: 1700, sound: 'reveal' },
  allied: { ms: 1300, sound: 'seal', background: true },
  allianceLeft: { ms: 1300, sound: 'clash', background: true },
  // A late press on the pause before a card lands on this beat, and not on a bid.
  cardUp: { ms: 600, sound: 'card' },
  bid: { ms: 0, sound: 'tap' },
  cardSold: { ms: 700, sound: 'card', background: true },
  cardDrawn: { ms: 400, sound: 'card', background: true },
  cardPlayed: { ms: 1200, sound: 'card', background: true },
  cardsDiscarded: { ms: 400, background: true },
  revived: { ms: 400, sound: 'place', background: true },
  shipped: { ms: 900, sound: 'place', background: true },
  moved: { ms: 900, sound: 'march', background: true },
  accompanied: { ms: 600, background: true },
  battle: { ms: 900, sound: 'clash', background: true },
  voice: { ms: 1200, sound: 'reveal', background: true },
  planLocked: { ms: 0, sound: 'seal' },
  traitorCalled: { ms: 1400, sound: 'reveal' },
  answered: { ms: 2000, sound: 'reveal', background: true },
  blocked: { ms: 1800, background: true },
  dealOffered: { ms: 1200, sound: 'tap', background: true },
  dealAccepted: { ms: 1200, sound: 'seal', background: true },
};

export function foughtIn({ sides }: BattleReport, faction: Faction | null): boolean {
  return sides.some((side) => side.faction === faction);
}

export function beatOf(event: Event, me: Faction | null): Beat {
  if (event.type === 'battleResolved')
    return { ms: me === null || foughtIn(event.report, me) ? 5000 : 3000, sound: 'clash' };
  if (event.type !== 'paid') return BEATS[event.type] ?? null;
  return event.at ? { ms: 800, sound: 'coin' } : { ms: 400, background: true };
}

export const animation: Animation = {
  event: (event, { view }) => beatOf(event, view.me),
  view: viewDuring,
  // A battle, the collection and the storm can come in one move. A pause is short, though, and must be seen.
  lagMs: ({ decisions }) => (decisions.some(({ window }) => window) ? 1500 : 9000),
};
