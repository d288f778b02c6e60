// The decisions of the setup.
import { type Faction, LEADERS, type Location } from '../data/index.ts';
import { present } from '../rules/steps.ts';
import type { Action, AskOf } from '../types/index.ts';
import type { Mind } from './mind.ts';
import { best } from './ranking.ts';

const FAVOURITES: Faction[] = ['atreides', 'harkonnen', 'emperor'];

/** Names a likely winner and a likely turn, at random so that nobody can guess them. */
export function predict({ random }: Mind, { factions, lastTurn }: AskOf<'predict'>): Action {
  const likely = [...factions, ...factions.filter((faction) => FAVOURITES.includes(faction))];
  return { type: 'predict', faction: random.pick(likely), turn: Math.min(lastTurn, 3 + random.int(4)) };
}

export function pickTraitor(mind: Mind, { leaders }: AskOf<'pickTraitor'>): Action {
  const leader = best(leaders, (dealt) => {
    const { faction, strength } = LEADERS[dealt];
    return faction === mind.me ? strength - 10 : strength;
  });
  return { type: 'pickTraitor', leader: present(leader) };
}

/** The Fremen keep their sietch, and put a band within a move of Habbanya Sietch. */
export function placeForces({ count, maxElite, locations }: AskOf<'placeForces'>): Action {
  const within = (territory: string): Location => present(locations.findLast((at) => at.startsWith(territory)));
  const band = Math.floor(count / 2);
  return {
    type: 'placeForces',
    groups: [
      { at: within('sietch-tabr'), ordinary: count - band, elite: 0 },
      { at: within('false-wall-west'), ordinary: band - maxElite, elite: maxElite },
    ],
  };
}

/** An empty stronghold, if there is one, makes the first force a fighter that holds it. */
export function placeAdvisor({ locations }: AskOf<'placeAdvisor'>): Action {
  return { type: 'placeAdvisor', at: locations.find((at) => at.startsWith('habbanya-sietch')) ?? locations[0] };
}
