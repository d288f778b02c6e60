// The worth of any way of spreading the bot's forces over the map.
import {
  LOCATION_IDS,
  LOCATIONS,
  type Location,
  POLAR_SINK,
  SECTORS,
  STRONGHOLDS,
  TERRITORIES,
  type Territory,
  tableOf,
  territoryOf,
} from '../../data/index.ts';
import { distance, hasForces, isSheltered, occupiers, sizeOf, stacksIn, totalOf } from '../../rules/helpers.ts';
import type { Group, Troops, View } from '../../types/index.ts';
import type { Mind } from '../mind.ts';
import { collectionRate } from '../prize.ts';
import { Race } from '../race.ts';
import { Odds } from './odds.ts';
import { clash, type Garrison, Stronghold, spoils } from './strongholds.ts';

export interface Post extends Group {
  advisors: boolean;
}

/** The bot's forces and spice. */
export interface Deployment {
  posts: Post[];
  reserves: number;
  spice: number;
}

interface Ground {
  foes: Garrison[];
  spice: number;
  /** The chance of being left alone by the storm and the worms of next turn. */
  safety: number;
  /** What each force is worth for standing here. */
  standing: number;
}

const GATES = STRONGHOLDS.map((id) => TERRITORIES[id].locations[0]);
const GATE_INDEX = tableOf(LOCATION_IDS, (at) => GATES.indexOf(at));
const marches = new Map<Location, number>();

function marchToStronghold(at: Location): number {
  const found = marches.get(at) ?? Math.min(...GATES.map((gate) => distance(at, gate, null, []) ?? 0));
  marches.set(at, found);
  return found;
}

/** The chance that the storm moves at least so far: by two dials of 1 to 3, and by a card of 1 to 6. */
const BY_DIALS = [0, 1, 1, 8 / 9, 6 / 9, 3 / 9, 1 / 9];
const BY_CARD = [0, 1, 5 / 6, 4 / 6, 3 / 6, 2 / 6, 1 / 6];

function stormRisk(view: View, at: Location): number {
  const { sector, territory } = LOCATIONS[at];
  if (sector === null || isSheltered(view, territory)) return 0;
  const ahead = (sector - (view.storm ?? 0) + SECTORS) % SECTORS;
  const byCard = view.options.advanced && view.players.some(({ faction }) => faction === 'fremen');
  const chance =
    view.nextStormCard === null
      ? ((byCard ? BY_CARD : BY_DIALS)[ahead] ?? 0)
      : Number(ahead > 0 && ahead <= view.nextStormCard);
  return view.me === 'fremen' && view.options.advanced ? 0.6 * chance : chance;
}

function wormRisk(mind: Mind, territory: Territory): number {
  const { lastBlows, nextSpiceCard } = mind.view;
  if (mind.isFriend('fremen') || !lastBlows.includes(territory)) return 0;
  return nextSpiceCard && lastBlows[0] === territory ? Number(nextSpiceCard === 'worm') : 0.28;
}

/** The first few spice matter most. */
function wealth(spice: number): number {
  return 0.35 * spice + 0.4 * Math.min(spice, 18) + 0.35 * Math.min(spice, 7);
}

export class Outlook {
  readonly now: Deployment;
  /** The places worth going to. */
  readonly targets: Location[];
  readonly #odds: Odds;
  readonly #race: Race;
  readonly #strongholds: Stronghold[];
  readonly #grounds = new Map<Location, Ground>();
  /** Where forces die when the turn ends, for being beside the ally. */
  readonly #doomed: Territory[];
  readonly #future: number;
  readonly #rate: number;

  constructor(readonly mind: Mind) {
    const { view, me, self } = mind;
    this.#odds = new Odds(mind);
    this.#race = new Race(mind, me);
    this.#strongholds = STRONGHOLDS.map((id) => new Stronghold(mind, this.#odds, this.#race, id));
    this.#future = mind.future;
    this.#rate = collectionRate(mind, me);
    const stacks = view.stacks.filter(({ faction }) => faction === me);
    this.now = {
      posts: stacks.map(({ at, ordinary, elite, advisors }) => ({ at, ordinary, elite, advisors })),
      reserves: sizeOf(self.reserves),
      spice: mind.spice,
    };
    this.targets = [...GATES, ...LOCATION_IDS.filter((at) => view.spice[at])];
    const allyHasMoved = self.ally !== null && view.shipping?.done.includes(self.ally);
    this.#doomed = stacks
      .map(({ territory }) => territory)
      .filter((id) => allyHasMoved && id !== POLAR_SINK && hasForces(view, self.ally, id));
  }

  worth({ posts, reserves, spice }: Deployment): number {
    const { me, style } = this.mind;
    let material = wealth(spice) + style.force * reserves;
    const garrisons: (Troops | undefined)[] = [];
    for (const post of posts) {
      if (this.#doomed.includes(territoryOf(post.at))) continue;
      const gate = GATE_INDEX[post.at];
      if (gate >= 0 && !post.advisors) garrisons[gate] = post;
      else material += this.#inTheOpen(post, spice);
    }
    const holds = this.#strongholds.map((stronghold, gate) => {
      const troops = garrisons[gate];
      const prospect = troops
        ? stronghold.prospect(sizeOf(troops), this.#odds.strength(me, troops, spice))
        : stronghold.prospect(0, 0);
      material += prospect.worth;
      return prospect.holds;
    });
    return this.#future * material + this.#race.worth(holds);
  }

  /** How good a place is to wait in. */
  shelter(at: Location): number {
    const { foes, safety, standing } = this.#ground(at);
    return safety * standing - foes.length;
  }

  #inTheOpen(post: Post, purse: number): number {
    const { foes, spice, safety, standing } = this.#ground(post.at);
    let forces = sizeOf(post);
    if (post.advisors) return forces * safety * standing;
    const own = { faction: this.mind.me, strength: this.#odds.strength(this.mind.me, post, purse) };
    let [survives, gains] = [1, 0];
    for (const foe of foes) {
      const { wins, left } = clash(this.#odds, own, foe);
      gains += survives * spoils(this.mind.style, wins, foe.strength);
      survives *= wins;
      forces *= left;
    }
    const collected = Math.min(spice, this.#rate * forces);
    const harvest = wealth(purse + collected) - wealth(purse);
    return gains + survives * (0.85 * harvest + forces * safety * standing);
  }

  #ground(at: Location): Ground {
    const known = this.#grounds.get(at);
    if (known) return known;
    const { mind } = this;
    const { view } = mind;
    const territory = territoryOf(at);
    const foes = occupiers(view, territory)
      .filter((faction) => territory !== POLAR_SINK && !mind.isFriend(faction))
      .map((faction) => ({
        faction,
        strength: this.#odds.strength(faction, totalOf(stacksIn(view, faction, territory))),
      }));
    const ground = {
      foes,
      spice: view.spice[at] ?? 0,
      safety: (1 - stormRisk(view, at)) * (1 - wormRisk(mind, territory)),
      standing: mind.style.force + 0.2 - 0.1 * marchToStronghold(at),
    };
    this.#grounds.set(at, ground);
    return ground;
  }
}
