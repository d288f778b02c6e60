// One move can run through several phases. The board follows it event by event, in all that shows on the table.
import { BG, territoryOf } from '../../data/index.ts';
import { sizeOf, totalOf } from '../../rules/helpers.ts';
import type { Event, Faction, Group, Location, PlayerView, Troops, View } from '../../types/index.ts';

function plus(troops: Troops, change: Troops, sign: number): Troops {
  return { ordinary: troops.ordinary + sign * change.ordinary, elite: troops.elite + sign * change.elite };
}

function withForces(view: View, faction: Faction, group: Group, sign: number, advisors = false): View {
  const { at } = group;
  const old = view.stacks.find((stack) => stack.faction === faction && stack.at === at);
  const empty = { faction, at, territory: territoryOf(at), advisors, ordinary: 0, elite: 0 };
  const stack = { ...(old ?? empty), ...plus(old ?? empty, group, sign) };
  const stacks = old ? view.stacks.map((other) => (other === old ? stack : other)) : [...view.stacks, stack];
  return { ...view, stacks: stacks.filter((other) => sizeOf(other) > 0) };
}

function withSpice(view: View, at: Location, change: number): View {
  const { [at]: lying = 0, ...rest } = view.spice;
  return { ...view, spice: lying + change > 0 ? { ...rest, [at]: lying + change } : rest };
}

function withPlayer(view: View, faction: Faction | 'bank', change: (player: PlayerView) => Partial<PlayerView>): View {
  const players = view.players.map((player) =>
    player.faction === faction ? { ...player, ...change(player) } : player,
  );
  return { ...view, players };
}

function withPurse(view: View, faction: Faction | 'bank', change: number): View {
  return withPlayer(view, faction, ({ spice }) => ({ spice: spice === null ? null : spice + change }));
}

/** The plans leave the dock once they take effect, so that its sheet does not cover the losses or the result. */
function decided(view: View): View {
  return view.battle ? { ...view, battle: { ...view.battle, stage: 'settled' } } : view;
}

function stepped(view: View, event: Event): View {
  switch (event.type) {
    case 'phase':
      return { ...view, turn: event.turn, phase: event.phase, auction: null, battle: null, steps: [] };
    case 'stormMoved':
      return { ...view, storm: event.to, stormDistance: null };
    case 'shieldWallDestroyed':
      return { ...view, shieldWall: false };
    case 'spiceBlow': {
      const card = territoryOf(event.at) as View['spiceDiscards'][number][number];
      const spiceDiscards = view.spiceDiscards.map((pile, index) => (index === event.pile ? [...pile, card] : pile));
      return withSpice({ ...view, spiceDiscards, nextSpiceCard: null }, event.at, event.inStorm ? 0 : event.amount);
    }
    case 'spiceLost':
      return withSpice(view, event.at, -event.amount);
    case 'paid': {
      const { from, to, amount, reason, at } = event;
      const paid = withPurse(withPurse(view, from, -amount), to, reason === 'bribe' ? 0 : amount);
      return at && reason === 'collection' ? withSpice(paid, at, -amount) : paid;
    }
    case 'battleResolved':
      return decided(view);
    case 'forcesLost':
      return withPlayer(withForces(decided(view), event.faction, event.group, -1), event.faction, ({ tanks }) => ({
        tanks: plus(tanks, event.group, 1),
      }));
    case 'shipped':
      return withPlayer(
        withForces(view, event.faction, { ...event.troops, at: event.to }, 1),
        event.faction,
        (player) => ({
          reserves: plus(player.reserves, event.troops, -1),
        }),
      );
    case 'accompanied':
      return withForces(view, BG, { at: event.to, ordinary: 1, elite: 0 }, 1, event.advisor);
    case 'moved': {
      const left = event.from.reduce((next, group) => withForces(next, event.faction, group, -1), view);
      return event.to ? withForces(left, event.faction, { ...totalOf(event.from), at: event.to }, 1) : left;
    }
    default:
      return view;
  }
}

export function viewDuring({ before, told, event }: { before: View; told: readonly Event[]; event: Event }): View {
  return [...told, event].reduce(stepped, before);
}
