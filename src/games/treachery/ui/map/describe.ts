import { plainText } from 'turnhall/kit';
import { CITIES, LOCATIONS, type Location, TERRITORIES, territoryOf } from '../../data/index.ts';
import { isSheltered, sizeOf } from '../../rules/helpers.ts';
import type { View } from '../../types/index.ts';
import { joined } from '../../words/names.ts';
import { t } from '../text.ts';

function groundText(view: View, at: Location): string {
  const territory = territoryOf(at);
  const { kind } = TERRITORIES[territory];
  if (kind === 'polar') return t('place.safeFromStorms');

  const ground = CITIES.includes(territory) ? 'city' : kind;
  if (LOCATIONS[at].sector === view.storm) return t('place.inStorm', { ground });
  return t('place.ground', { ground, sheltered: isSheltered(view, territory) });
}

/** What somebody about to go there should know. */
export function describePlace(view: View, at: Location): string {
  const territory = territoryOf(at);
  const facts = [groundText(view, at)];
  for (const place of TERRITORIES[territory].locations) {
    const [here, sector] = [place === at, LOCATIONS[place].sector ?? 0];
    if (view.spice[place]) facts.push(t('place.spice', { amount: view.spice[place], here, sector }));
    for (const stack of view.stacks.filter((other) => other.at === place))
      facts.push(
        t('place.stack', { count: sizeOf(stack), faction: stack.faction, advisors: stack.advisors, here, sector }),
      );
  }
  if (view.lastBlows.includes(territory)) facts.push(t('place.nextWormMay'));
  return plainText(joined(facts, 'sentences'));
}
