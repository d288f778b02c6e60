// A shipment is chosen together with the move that will follow it.
import { type Location, territoryOf } from '../../data/index.ts';
import {
  fare,
  inStorm,
  keepsVows,
  landingsOf,
  mostAffordable,
  rateTo,
  shipmentFitting,
  sizeOf,
} from '../../rules/helpers.ts';
import { PASS, present } from '../../rules/steps.ts';
import type { Action, AskOf, Rate } from '../../types/index.ts';
import { allyShare } from '../aid.ts';
import { handIsFull } from '../cards.ts';
import type { Mind } from '../mind.ts';
import { best, bestFirst } from '../ranking.ts';
import { arrive, bestMarch, depart, detach, isOpenTo, routesOf, sizesUpTo } from './marches.ts';
import { type Deployment, Outlook } from './outlook.ts';

interface Option {
  action: Action;
  after: Deployment;
  /** What it costs besides the bot's own spice. */
  toll: number;
  worth: number;
}

type ShipAsk = AskOf<'ship'>;

/** What the ally's spice costs, when it is not one's own. */
const ALLY_SPICE = 0.6;

function paying(
  outlook: Outlook,
  { funds }: ShipAsk,
  price: number,
): { spice: number; toll: number; fromAlly: number } {
  const { mind, now } = outlook;
  const fromAlly = allyShare(mind, funds, price);
  return { spice: now.spice - price + fromAlly, toll: mind.future * ALLY_SPICE * fromAlly, fromAlly };
}

/** Every size of shipment to a landing place. It is judged as if the forces then went on to `goal`. */
function fromReserves(outlook: Outlook, ask: ShipAsk, to: Location, goal: Location): Option[] {
  const { mind, now } = outlook;
  const purse = ask.funds.own + ask.funds.ally;
  const usual = rateTo(ask, to);
  const karama = mind.style.schemes && usual === 'full' ? ask.karama.at(-1) : undefined;
  const cardCost = karama === 'offered' ? 0 : handIsFull(mind) ? 1.5 : 3;
  const most = Math.min(sizeOf(ask.reserves), mostAffordable(karama ? 'half' : usual, to, purse));
  return sizesUpTo(most)
    .filter((count) => keepsVows(ask.promises, to, count))
    .map((count) => {
      const troops = detach(ask.reserves, count, goal);
      const full = fare(usual, to, count);
      const cheap = karama !== undefined && (full > purse || full > 2 * cardCost + 1);
      const rate: Rate = cheap ? 'half' : usual;
      const paid = paying(outlook, ask, fare(rate, to, count));
      const toll = paid.toll + (cheap ? cardCost : 0);
      const after = { posts: arrive(now.posts, to, troops), reserves: now.reserves - count, spice: paid.spice };
      const judged = to === goal ? after : { ...after, posts: arrive(now.posts, goal, troops) };
      return {
        action: { type: 'ship', to, ...troops, fromAlly: paid.fromAlly, ...(cheap && { karama }) },
        after,
        toll,
        worth: outlook.worth(judged) - toll,
      };
    });
}

function acrossThePlanet(outlook: Outlook, ask: ShipAsk, to: Location): Option[] {
  const { cross, funds } = ask;
  const { now } = outlook;
  if (!cross?.destinations.includes(to)) return [];
  const affordable = mostAffordable(cross.rate, to, funds.own + funds.ally);
  return cross.sources
    .filter(({ at }) => territoryOf(at) !== territoryOf(to))
    .flatMap((source) =>
      sizesUpTo(Math.min(sizeOf(source), affordable))
        .filter((count) => keepsVows(ask.promises, to, count))
        .map((count): Option => {
          const from = { at: source.at, ...detach(source, count, to) };
          const { spice, toll, fromAlly } = paying(outlook, ask, fare(cross.rate, to, count));
          const after = { ...now, posts: arrive(depart(now.posts, from), to, from), spice };
          return {
            action: { type: 'crossShip', from: [from], to, fromAlly },
            after,
            toll,
            worth: outlook.worth(after) - toll,
          };
        }),
    );
}

/** A landing from which a goal is one move away, where the goal itself is barred or dearer. */
function relayTo(outlook: Outlook, ask: ShipAsk, landings: Location[], goal: Location): Location | undefined {
  const { mind, now } = outlook;
  const direct = landings.includes(goal) ? fare(rateTo(ask, goal), goal, 2) : Number.POSITIVE_INFINITY;
  if (inStorm(mind.view, goal)) return undefined;
  return landings.find((at) => {
    if (fare(rateTo(ask, at), at, 2) >= direct) return false;
    const routes = routesOf(mind, arrive(now.posts, at, { ordinary: 1, elite: 0 }));
    return routes.at(-1)?.reach.includes(goal);
  });
}

/** The largest shipment may be worth making only because a move will join it. */
function reinforced(outlook: Outlook, option: Option, goal: Location): Option[] {
  const { after, toll } = option;
  const routes = routesOf(outlook.mind, after.posts)
    .filter(({ reach }) => reach.includes(goal))
    .map((route) => ({ ...route, reach: [goal] }));
  const march = bestMarch(outlook, after, routes, option.worth + toll);
  return march ? [{ ...option, worth: march.worth - toll }] : [];
}

export function ship(mind: Mind, ask: ShipAsk): Action {
  const outlook = new Outlook(mind);
  const { now } = outlook;
  const landings = landingsOf(ask).filter((at) => isOpenTo(mind, at) && !inStorm(mind.view, at));
  const relays = (ask.rate === 'free' ? ask.destinations : outlook.targets).filter((at) => landings.includes(at));
  const options = outlook.targets
    .filter((goal) => isOpenTo(mind, goal))
    .flatMap((goal) => {
      const relay = relayTo(outlook, ask, relays, goal);
      const direct = landings.includes(goal) ? fromReserves(outlook, ask, goal, goal) : [];
      const ways = [
        direct,
        direct.slice(-1).flatMap((largest) => reinforced(outlook, largest, goal)),
        relay ? fromReserves(outlook, ask, relay, goal) : [],
        acrossThePlanet(outlook, ask, goal),
      ];
      return ways.flatMap((way) => best(way, ({ worth }) => worth) ?? []);
    });
  const tried = bestFirst(options, ({ worth }) => worth + mind.slip()).slice(0, mind.style.breadth);
  if (ask.mayPass) tried.unshift({ action: PASS, after: now, toll: 0, worth: 0 });
  const chosen = best(tried, ({ after, toll }) => {
    const staying = outlook.worth(after);
    const march = bestMarch(outlook, after, routesOf(mind, after.posts), staying);
    return (march?.worth ?? staying) - toll;
  });
  return chosen?.action ?? present(shipmentFitting(ask, ask.promises));
}
