// The Bene Gesserit's choices between fighting and advising.
import { BG, TERRITORIES, type Territory, territoryOf } from '../../data/index.ts';
import { hasForces, sizeOf } from '../../rules/helpers.ts';
import { PASS } from '../../rules/steps.ts';
import type { Action, AskOf } from '../../types/index.ts';
import type { Mind } from '../mind.ts';
import { Outlook } from './outlook.ts';

/** What the Bene Gesserit gain by having fighters in a territory rather than advisors. */
function gainFromFighting(outlook: Outlook, territory: Territory): number {
  const worthAs = (advisors: boolean): number =>
    outlook.worth({
      ...outlook.now,
      posts: outlook.now.posts.map((post) => (territoryOf(post.at) === territory ? { ...post, advisors } : post)),
    });
  return worthAs(false) - worthAs(true);
}

export function declare(mind: Mind, ask: AskOf<'declare'>): Action {
  const outlook = new Outlook(mind);
  const territories = ask.territories.filter((id) => gainFromFighting(outlook, id) > 0);
  return territories.length > 0 ? { type: 'declare', territories } : PASS;
}

export function intrusion(mind: Mind, ask: AskOf<'intrusion'>): Action {
  return gainFromFighting(new Outlook(mind), ask.territory) < 0 ? { type: 'flip' } : PASS;
}

/** A free force is welcome, so long as enough stay in reserve to ship in strength. */
export function accompany(mind: Mind, { locations }: AskOf<'accompany'>): Action {
  const { view, self, style } = mind;
  if (sizeOf(self.reserves) <= Math.min(style.reserves, mind.spice)) return PASS;
  const inside = locations.find(
    (at) => TERRITORIES[territoryOf(at)].kind === 'stronghold' && hasForces(view, BG, territoryOf(at)),
  );
  return { type: 'accompany', to: inside ?? locations[0] };
}
