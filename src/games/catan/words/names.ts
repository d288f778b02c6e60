import { listOf, type Phrase } from 'turnhall/sdk';
import type { Cards } from '../rules/components/cards.ts';
import type { Vertex } from '../rules/components/geometry.ts';
import { type DevCard, RESOURCES, type Resource, type Terrain } from '../rules/components/names.ts';
import type { View } from '../rules/state/view-schema.ts';
import { msg } from '../text.ts';

export const cardTitle = (card: Resource | DevCard): Phrase => msg(`card.${card}.title`);

/** With a `count`, the form of the noun that follows that number. */
export function resourceName(resource: Resource, count?: number): Phrase {
  return count === undefined ? msg(`resource.${resource}.name`) : msg(`resource.${resource}.counted`, { count });
}

/** As `resourceName`, with the resource's picture, for the log. */
export function resourceWithIcon(resource: Resource, count?: number): Phrase {
  return { icon: resource, label: resourceName(resource, count) };
}

/** "2 wood". */
export function amount(resource: Resource, count: number, name = resourceName): Phrase {
  return msg('cards.amount', { count, resource: name(resource, count) });
}

/** "2 wood and 1 iron". */
export function cardsText(cards: Cards, name = resourceName): Phrase {
  const held = RESOURCES.filter((resource) => cards[resource] > 0);
  return held.length > 0 ? listOf(held.map((resource) => amount(resource, cards[resource], name))) : msg('cards.none');
}

/** "wheat 6", as players say it. */
export function hexName({ terrain, number }: { terrain: Terrain; number: number }, name = resourceName): Phrase {
  return terrain === 'desert' ? msg('place.desert') : msg('place.hex', { resource: name(terrain), number });
}

/** A corner by what lies around it: "wheat 6, iron 3 and a 3:1 harbour". */
export function vertexName(view: View, vertex: Vertex): Phrase {
  const around = vertex.hexes.map((hex) => hexName(view.hexes[hex]));
  const harbour = view.harbours[vertex.harbour];
  if (harbour === '3to1') around.push(msg('place.anyHarbour'));
  else if (harbour) around.push(msg('place.harbour', { resource: resourceName(harbour) }));
  else if (around.length < 3) around.push(msg('place.sea'));
  return listOf(around);
}
