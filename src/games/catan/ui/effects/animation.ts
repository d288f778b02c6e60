import type { EventAnimation, GameAnimation, Playing, SoundName } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import type { CatanEvent } from '../../rules/state/events.ts';
import type { Catan } from '../../rules/state/types.ts';
import type { View } from '../../rules/state/view-schema.ts';

const SHOWN: Partial<Record<CatanEvent['type'], [ms: number, sound: SoundName]>> = {
  rolled: [450, 'dice'],
  produced: [500, 'card'],
  startingCards: [500, 'card'],
  built: [400, 'place'],
  discarded: [400, 'shuffle'],
  robberMoved: [400, 'wind'],
  robbed: [500, 'hit'],
  boughtDevCard: [400, 'card'],
  playedDevCard: [1100, 'reveal'],
  tookPlenty: [400, 'card'],
  monopolised: [800, 'shuffle'],
  tradedWithBank: [400, 'coin'],
  traded: [500, 'coin'],
  awardMoved: [1300, 'good'],
};

/** The player who makes one of these knows its outcome, and need not wait for it. */
const FORESEEN: CatanEvent['type'][] = ['built', 'discarded', 'robberMoved', 'tradedWithBank', 'traded'];

/** However fast bots move, their turns are shown in this time. */
const LAG_MS = 2500;

function animate(event: CatanEvent, { seat }: { seat: Seat | null }): EventAnimation | null {
  const shown = SHOWN[event.type];
  if (!shown || ('gains' in event && event.gains.length === 0)) return null;
  const background = FORESEEN.includes(event.type) && 'seat' in event && event.seat === seat;
  return { ms: shown[0], sound: shown[1], background };
}

/** The dice and the robber move with their events. Cards and pieces are counted once they have arrived. */
function viewDuring({ event, told, before, after }: Playing<Catan>): View {
  if (event.type === 'awardMoved') return after;
  const begun = (type: CatanEvent['type']): boolean => [...told, event].some((one) => one.type === type);
  const withBuildings = (player: View['players'][number], seat: Seat): View['players'][number] => {
    const { roads, settlements, cities } = after.players[seat];
    return { ...player, roads, settlements, cities };
  };
  return {
    ...before,
    dice: begun('rolled') ? after.dice : before.dice,
    rolled: before.rolled || event.type === 'produced',
    robber: begun('robberMoved') ? after.robber : before.robber,
    players: told.some(({ type }) => type === 'built') ? before.players.map(withBuildings) : before.players,
  };
}

export const animation: GameAnimation<Catan> = { event: animate, view: viewDuring, lagMs: () => LAG_MS };
