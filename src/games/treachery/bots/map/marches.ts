// Moves and worm rides.
import { type Location, TERRITORIES, territoryOf } from '../../data/index.ts';
import { closedTo, groupOf, groupRange, hasForces, inStorm, reachFrom, sizeOf } from '../../rules/helpers.ts';
import { PASS } from '../../rules/steps.ts';
import type { Action, AskOf, Group, Troops } from '../../types/index.ts';
import { handIsFull } from '../cards.ts';
import type { Mind } from '../mind.ts';
import { best } from '../ranking.ts';
import { type Deployment, Outlook, type Post } from './outlook.ts';
import { rangeOf } from './strongholds.ts';

export interface Route extends Group {
  reach: readonly Location[];
}

export interface March {
  from: Group;
  to: Location;
  worth: number;
}

const SIZES = [1, 2, 3, 4, 6, 8, 11, 15];

export function sizesUpTo(most: number): number[] {
  return [...new Set([...SIZES, most - 3, most - 1, most])].filter((size) => size > 0 && size <= most);
}

/** Elite forces go to strongholds, and ordinary ones to gather spice. */
export function detach(from: Troops, count: number, to: Location): Troops {
  const elite =
    TERRITORIES[territoryOf(to)].kind === 'stronghold'
      ? Math.min(from.elite, count)
      : Math.max(0, count - from.ordinary);
  return { ordinary: count - elite, elite };
}

export function arrive(posts: readonly Post[], at: Location, troops: Troops): Post[] {
  const there = posts.find((post) => post.at === at);
  const after = posts.filter((post) => post !== there);
  after.push({
    at,
    ordinary: troops.ordinary + (there?.ordinary ?? 0),
    elite: troops.elite + (there?.elite ?? 0),
    advisors: there?.advisors ?? false,
  });
  return after;
}

export function depart(posts: readonly Post[], { at, ordinary, elite }: Group): Post[] {
  const after: Post[] = [];
  for (const post of posts) {
    if (post.at !== at) after.push(post);
    else if (sizeOf(post) > ordinary + elite)
      after.push({ at, ordinary: post.ordinary - ordinary, elite: post.elite - elite, advisors: post.advisors });
  }
  return after;
}

export function isOpenTo(mind: Mind, at: Location): boolean {
  return at === 'polar-sink' || !hasForces(mind.view, mind.self.ally, territoryOf(at));
}

/** Where forces could go from each post, before the rules have been asked. */
export function routesOf(mind: Mind, posts: readonly Post[]): Route[] {
  const { view, me } = mind;
  const flies = posts.some(({ at, advisors }) => !advisors && (at === 'arrakeen:9' || at === 'carthag:10'));
  const range = flies ? 3 : rangeOf(view, me);
  const closed = closedTo(view, me);
  return posts
    .filter(({ at }) => !inStorm(view, at))
    .map((post) => ({
      ...groupOf(post),
      reach: reachFrom(post.at, groupRange(view, range, post.advisors), view.storm, closed),
    }));
}

/** The best single move, if any is worth more than the floor. */
export function bestMarch(outlook: Outlook, start: Deployment, routes: readonly Route[], floor: number): March | null {
  const { mind } = outlook;
  let found: March | null = null;
  for (const route of routes) {
    const goals = outlook.targets.filter((at) => route.reach.includes(at) && isOpenTo(mind, at));
    const refuge = best(route.reach, (at) =>
      outlook.targets.includes(at) || !isOpenTo(mind, at) ? Number.NEGATIVE_INFINITY : outlook.shelter(at),
    );
    const all = sizeOf(route);
    const sizes = sizesUpTo(all);
    for (const to of refuge ? [...goals, refuge] : goals) {
      const slip = mind.slip();
      for (const count of to === refuge ? [all] : sizes) {
        const { ordinary, elite } = detach(route, count, to);
        const from = { at: route.at, ordinary, elite };
        const posts = arrive(depart(start.posts, from), to, from);
        const worth = slip + outlook.worth({ posts, reserves: start.reserves, spice: start.spice });
        if (worth > (found?.worth ?? floor)) found = { from, to, worth };
      }
    }
  }
  return found;
}

export function move(mind: Mind, ask: AskOf<'move'>): Action {
  if (ask.sources.length === 0) return PASS;
  const outlook = new Outlook(mind);
  const cardCost = ask.hajr && !handIsFull(mind) ? 2 : 0;
  const floor = outlook.worth(outlook.now) + 0.05 + cardCost;
  const march = bestMarch(outlook, outlook.now, ask.sources, floor);
  if (!march) return PASS;
  const { from, to } = march;
  const fighters = ask.advisorsIn.includes(territoryOf(from.at)) && ask.fightersIn.includes(territoryOf(to));
  return {
    type: 'move',
    from: [from],
    to,
    ...(fighters && { fighters }),
    ...(ask.holdsHajr && mind.style.schemes && { thenHajr: true }),
  };
}

export function ride(mind: Mind, ask: AskOf<'ride'>): Action {
  const outlook = new Outlook(mind);
  const routes = ask.sources.map((source) => ({
    ...source,
    reach: ask.destinations.filter((at) => territoryOf(at) !== ask.territory),
  }));
  const march = bestMarch(outlook, outlook.now, routes, outlook.worth(outlook.now));
  return march ? { type: 'ride', from: [march.from], to: march.to } : PASS;
}
