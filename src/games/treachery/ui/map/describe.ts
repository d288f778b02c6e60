import { CITIES, FACTIONS, LOCATIONS, type Location, TERRITORIES, territoryOf } from '../../data/index.ts';
import { isSheltered, sizeOf } from '../../rules/helpers.ts';
import type { View } from '../../types.ts';

function groundText(view: View, at: Location): string {
  const territory = territoryOf(at);
  const { kind } = TERRITORIES[territory];
  if (kind === 'polar') return 'Safe from storms and battles.';

  const ground = {
    sand: 'Sand',
    rock: 'Rock',
    stronghold: CITIES.includes(territory) ? 'Stronghold with ornithopters' : 'Stronghold',
  }[kind];
  if (LOCATIONS[at].sector === view.storm) return `${ground}, in the storm now.`;
  return `${ground}, ${isSheltered(view, territory) ? 'sheltered from' : 'open to'} the storm.`;
}

/** What somebody about to go there should know. */
export function describePlace(view: View, at: Location): string {
  const territory = territoryOf(at);
  const facts = [groundText(view, at)];
  for (const place of TERRITORIES[territory].locations) {
    const where = place === at ? 'here' : `in sector ${LOCATIONS[place].sector}`;
    if (view.spice[place]) facts.push(`${view.spice[place]} spice ${where}.`);
    for (const stack of view.stacks.filter((other) => other.at === place))
      facts.push(`${sizeOf(stack)} ${FACTIONS[stack.faction].name}${stack.advisors ? ' advisors' : ''} ${where}.`);
  }
  if (view.lastBlows.includes(territory)) facts.push('The next worm may strike here.');
  return facts.join(' ');
}
