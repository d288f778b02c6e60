import { listOf, type Phrase } from 'turnhall/sdk';
import {
  ADVANTAGES,
  type Advantage,
  type Card,
  type CardKind,
  type Commander,
  type Disc,
  type Faction,
  KWISATZ,
  LEADERS,
  type Leader,
  LOCATIONS,
  type Location,
  type PlanElement,
  TERRITORIES,
  type Territory,
  territoryOf,
} from '../data/index.ts';
import { msg } from '../text.ts';
import type { Deal, DealTerm, Group, Plan, PlanValue, Troops } from '../types/index.ts';

/** Joins phrases two at a time, with the punctuation of the reader's language. */
export function joined(parts: readonly Phrase[], by: 'sentences' | 'clauses' | 'and' | 'or'): Phrase {
  return parts.length > 0 ? parts.reduce((first, second) => msg(`join.${by}`, { first, second })) : '';
}

export const listedFaction = (faction: Faction): Phrase => msg('name.listedFaction', { faction });
export const kindName = (kind: CardKind): Phrase => msg(`kind.${kind}.name`);

export function advantageText(advantage: Advantage): Phrase {
  return msg(`advantage.${advantage}`, { faction: ADVANTAGES[advantage].faction });
}

/** "Carthag", or "Pasty Mesa (sector 5)" where the territory has several locations. */
export function locationName(at: Location): Phrase {
  const { territory, sector } = LOCATIONS[at];
  if (sector === null || TERRITORIES[territory].locations.length === 1) return territoryName(territory);
  return msg('name.location', { territory: territoryName(territory), sector });
}

/** As it stands inside a sentence: "Stilgar", "a Cheap Hero". */
export function leaderName(id: Disc | Commander): Phrase {
  const disc = id === KWISATZ ? 'kwisatz' : id === 'cheap-hero' ? 'hero' : 'named';
  return msg('name.withArticle', { disc, leader: msg(`leader.${id}`) });
}

export function territoryName(territory: Territory): Phrase {
  return msg(`territory.${territory}`);
}

export function cardName(card: Card): Phrase {
  return msg(`card.${card}`);
}

export function cardList(cards: readonly Card[]): Phrase {
  return listOf(cards.map(cardName));
}

/** "4 forces", "2 Sardaukar", "4 forces and 2 Sardaukar". */
export function troopsText({ ordinary, elite }: Troops, faction?: Faction): Phrase {
  const forces = msg('name.forces', { ordinary });
  if (elite === 0) return forces;
  const elites = msg('name.elite', { faction: faction ?? 'none', count: elite });
  return ordinary === 0 ? elites : listOf([forces, elites]);
}

export function originOf(groups: readonly Group[]): Phrase {
  return groups.length > 0 ? territoryName(territoryOf(groups[0].at)) : msg('name.nowhere');
}

export function valueText(value: PlanValue): Phrase {
  if (value === null) return msg('name.none');
  if (typeof value === 'number') return dialText(value);
  return value in LEADERS ? leaderName(value as Leader) : cardName(value as Card);
}

export function elementText(element: PlanElement, value: PlanValue): Phrase {
  return value === null
    ? msg('name.noElement', { element })
    : msg('name.element', { element, value: valueText(value) });
}

/** "3", "3½". */
export function dialText(dial: number): Phrase {
  return msg('name.dial', { whole: Math.floor(dial), half: !Number.isInteger(dial) });
}

export function planText({ leader, weapon, defense, dial, support, kwisatz }: Plan): Phrase {
  return listOf([
    msg('plan.dial', { dial: dialText(dial), support }),
    leader ? leaderName(leader) : msg('plan.noLeader'),
    ...(kwisatz ? [leaderName(KWISATZ)] : []),
    ...[weapon, defense].flatMap((card) => (card ? [cardName(card)] : [])),
  ]);
}

/** `opens` is true for a clause that begins its sentence. */
export function termText(term: DealTerm, opens: boolean): Phrase {
  return term.kind === 'keepOut'
    ? msg('deal.keepOut', { opens, by: term.by, territory: territoryName(term.territory) })
    : msg('deal.show', { opens, by: term.by, kind: term.kind });
}

export function dealText({ from, to, pay, charge, terms, text }: Deal, opens = false): Phrase {
  const payment = (payer: Faction, amount: number, opens: boolean): Phrase => msg('deal.pay', { opens, payer, amount });
  const clauses: Phrase[] = [];
  const first = (): boolean => opens && clauses.length === 0;
  if (pay > 0) clauses.push(payment(from, pay, first()));
  if (charge > 0) clauses.push(payment(to, charge, first()));
  for (const term of terms) clauses.push(termText(term, first()));
  if (text) clauses.push(msg('deal.honour', { opens: first(), text: { name: text } }));
  return joined(clauses, 'clauses');
}
