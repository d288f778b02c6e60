import { counted, listOf, plainText } from 'turnhall/sdk';
import {
  CARDS,
  type Card,
  FACTIONS,
  type Faction,
  KINDS,
  LEADERS,
  leaderName,
  type PlanElement,
  TERRITORIES,
  type Territory,
  territoryOf,
  type VoiceKind,
} from '../data/index.ts';
import type { Deal, DealTerm, Group, Plan, PlanValue, Troops } from '../types.ts';

export function list(items: readonly string[]): string {
  return plainText(listOf(items));
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "the Guild". */
export function the(faction: Faction): string {
  return `the ${FACTIONS[faction].name}`;
}

const IRREGULAR: Record<string, string> = {
  have: 'has',
  are: 'is',
  do: 'does',
  pass: 'passes',
  accompany: 'accompanies',
};

/** "The Guild ships", "The Fremen ship". */
export function does(faction: Faction, verb: string): string {
  const singular = faction === 'emperor' || faction === 'guild';
  return `${capital(the(faction))} ${singular ? (IRREGULAR[verb] ?? `${verb}s`) : verb}`;
}

export function territoryName(territory: Territory): string {
  return TERRITORIES[territory].name;
}

export function cardName(card: Card): string {
  return CARDS[card].name;
}

export function cardList(cards: readonly Card[]): string {
  return list(cards.map(cardName));
}

/** "4 forces", "2 Sardaukar", "4 forces and 2 Sardaukar". */
export function troopsText({ ordinary, elite }: Troops, faction?: Faction): string {
  const eliteName = (faction && FACTIONS[faction].elite?.name) ?? 'elite';
  if (elite === 0) return counted(ordinary, 'force');
  return ordinary === 0 ? `${elite} ${eliteName}` : `${counted(ordinary, 'force')} and ${elite} ${eliteName}`;
}

export function originOf(groups: readonly Group[]): string {
  return groups.length > 0 ? territoryName(territoryOf(groups[0].at)) : 'nowhere';
}

export function voiceText(play: boolean, kind: VoiceKind): string {
  return `${play ? 'to' : 'not to'} play ${kind === 'lasgun' ? 'the' : 'a'} ${KINDS[kind].name}`;
}

export function valueText(value: PlanValue): string {
  if (value === null) return 'none';
  if (typeof value === 'number') return dialText(value);
  return value in LEADERS ? LEADERS[value as keyof typeof LEADERS].name : cardName(value as Card);
}

export function elementText(element: PlanElement, value: PlanValue): string {
  return value === null ? `no ${element}` : `${element} ${valueText(value)}`;
}

/** "3", "3½". */
export function dialText(dial: number): string {
  return Number.isInteger(dial) ? `${dial}` : `${Math.floor(dial) || ''}½`;
}

export function planText({ leader, weapon, defense, dial, support, kwisatz }: Plan): string {
  return list([
    `dial ${dialText(dial)}${support > 0 ? ` with ${support} spice` : ''}`,
    leader ? leaderName(leader) : 'no leader',
    ...(kwisatz ? ['the Kwisatz Haderach'] : []),
    ...[weapon, defense].flatMap((card) => (card ? [cardName(card)] : [])),
  ]);
}

const SHOWN = {
  showAuction: 'each card on auction',
  showSpiceCard: 'the next spice card',
  showStormCard: 'the next storm card',
};

export function termText(term: DealTerm): string {
  return term.kind === 'keepOut'
    ? `${the(term.by)} will keep out of ${territoryName(term.territory)}`
    : `${the(term.by)} will show ${SHOWN[term.kind]}`;
}

export function dealText({
  from,
  to,
  pay,
  charge,
  terms,
  text,
}: Pick<Deal, 'from' | 'to' | 'pay' | 'charge' | 'terms' | 'text'>): string {
  return [
    ...(pay > 0 ? [`${the(from)} will pay ${pay} spice`] : []),
    ...(charge > 0 ? [`${the(to)} will pay ${charge} spice`] : []),
    ...terms.map(termText),
    ...(text ? [`on their honour, “${text}”`] : []),
  ].join('; ');
}
