// The answers to a decision, for random play: each listed one, and one member of each family.
import type { Random } from 'turnhall/sdk';
import { PLAN_ELEMENTS, territoryOf, VOICE_KINDS } from '../../data/index.ts';
import type { Action, ActionOf, Ask, AskOf, Group, Plan, PlanChoices, Troops } from '../../types/index.ts';
import { cheapestPlan, planFault } from '../battle/plans.ts';
import { groupOf, sizeOf, takeFrom, totalOf } from '../board.ts';
import { keepsVows } from '../questions.ts';
import { landingsOf, mostAffordable, rateTo, shipmentFitting } from '../shipment/fares.ts';
import { PASS, present } from '../steps.ts';

const PLAN_TRIES = 12;

export function between(min: number, max: number, random: Random): number {
  return min + random.int(max - min + 1);
}

export function someOf<Item>(items: readonly Item[], random: Random): Item[] {
  return items.filter(() => random.int(2) === 0);
}

export function troopsFrom(available: Troops, count: number, random: Random): Troops {
  const elite = between(Math.max(0, count - available.ordinary), Math.min(available.elite, count), random);
  return { ordinary: count - elite, elite };
}

/** From 1 to `most` of the forces in these groups. */
function partOf(groups: readonly Group[], most: number, random: Random): Group[] {
  const total = totalOf(groups);
  return takeFrom(groups, troopsFrom(total, between(1, Math.min(most, sizeOf(total)), random), random));
}

export function randomPlan(choices: PlanChoices, random: Random): Plan {
  for (let attempt = 0; attempt < PLAN_TRIES; attempt++) {
    const { dial, support } = random.pick(choices.strengths);
    const plan = {
      leader: random.pick(choices.leaders),
      weapon: random.pick(choices.weapons),
      defense: random.pick(choices.defenses),
      dial,
      support,
      kwisatz: random.pick(choices.kwisatz),
    };
    if (!planFault(choices, plan)) return plan;
  }
  return present(cheapestPlan(choices));
}

function bids({ min, max, karama }: AskOf<'bid'>, random: Random): Action[] {
  const found: Action[] = max >= min ? [{ type: 'bid', amount: between(min, max, random) }] : [];
  if (karama.length === 0) return found;
  const card = random.pick(karama);
  return [...found, { type: 'bid', amount: min + random.int(8), karama: card }, { type: 'takeCard', card }];
}

function revival({ available, prices, leaders, spice }: AskOf<'revive'>, random: Random): Action {
  const affordable = leaders.filter(({ price }) => price <= spice);
  const chosen = affordable.length > 0 && random.int(2) === 0 ? random.pick(affordable) : null;
  const count = random.int(prices.filter((price) => price + (chosen?.price ?? 0) <= spice).length);
  return { type: 'revive', ...troopsFrom(available, count, random), leader: chosen?.leader ?? null };
}

function shipments(ask: AskOf<'ship'>, random: Random): Action[] {
  const { reserves, cross, promises } = ask;
  const destinations = landingsOf(ask);
  const spice = ask.funds.own + ask.funds.ally;
  const found: Action[] = [];
  for (const karama of [null, ...ask.karama.slice(-1)]) {
    if (destinations.length === 0) break;
    const to = random.pick(destinations);
    const most = Math.min(sizeOf(reserves), mostAffordable(karama ? 'half' : rateTo(ask, to), to, spice));
    const count = most > 0 ? between(1, most, random) : 0;
    if (count > 0 && keepsVows(promises, to, count))
      found.push({ type: 'ship', to, ...troopsFrom(reserves, count, random), ...(karama && { karama }) });
  }
  if (cross && cross.sources.length > 0) {
    const territory = territoryOf(random.pick(cross.sources).at);
    const groups = cross.sources.filter(({ at }) => territoryOf(at) === territory);
    for (const to of cross.mayReturn ? [random.pick(cross.destinations), null] : [random.pick(cross.destinations)]) {
      const most = mostAffordable(cross.rate, to, spice);
      if (most < 1 || (to && territoryOf(to) === territory)) continue;
      const from = partOf(groups, most, random);
      if (keepsVows(promises, to, sizeOf(totalOf(from))))
        found.push(to ? { type: 'crossShip', from, to } : { type: 'returnForces', from });
    }
  }
  return ask.mayPass ? found : [...found, present(shipmentFitting(ask, promises))];
}

function moves(ask: AskOf<'move'>, random: Random): Action[] {
  if (ask.sources.length === 0) return [];
  const { territory, reach } = random.pick(ask.sources);
  const to = random.pick(reach);
  const from = partOf(
    ask.sources.filter((source) => source.territory === territory && source.reach.includes(to)).map(groupOf),
    Number.POSITIVE_INFINITY,
    random,
  );
  const move: ActionOf<'move'> = { type: 'move', from, to };
  if (ask.advisorsIn.includes(territory) && ask.fightersIn.includes(territoryOf(to)))
    move.fighters = random.int(2) === 0;
  if (ask.holdsHajr) move.thenHajr = random.int(2) === 0;
  return [move];
}

function placement({ locations, count, maxElite }: AskOf<'placeForces'>, random: Random): Action {
  const groups = locations.map((at) => ({ at, ordinary: 0, elite: 0 }));
  const elite = between(0, maxElite, random);
  for (let placed = 0; placed < count; placed++) random.pick(groups)[placed < elite ? 'elite' : 'ordinary']++;
  return { type: 'placeForces', groups: groups.filter((group) => sizeOf(group) > 0) };
}

function talks({ offerTo, withdrawFrom, mayLeave }: AskOf<'nexus'>, random: Random): Action[] {
  const found: Action[] = mayLeave ? [{ type: 'leaveAlliance' }] : [];
  if (offerTo.length > 0) found.push({ type: 'offerAlliance', to: random.pick(offerTo) });
  if (withdrawFrom.length > 0) found.push({ type: 'withdrawOffer', to: random.pick(withdrawFrom) });
  return found;
}

function answersBesidesPassing(ask: Ask, random: Random): Action[] {
  switch (ask.kind) {
    case 'pause':
      return [];
    case 'pickFaction':
      return ask.factions.map((faction) => ({ type: 'pickFaction', faction }));
    case 'predict':
      return [{ type: 'predict', faction: random.pick(ask.factions), turn: between(1, ask.lastTurn, random) }];
    case 'pickTraitor':
      return ask.leaders.map((leader) => ({ type: 'pickTraitor', leader }));
    case 'placeForces':
      return [placement(ask, random)];
    case 'placeAdvisor':
      return [{ type: 'placeAdvisor', at: random.pick(ask.locations) }];
    case 'dialStorm':
      return [{ type: 'dialStorm', dial: between(ask.min, ask.max, random) }];
    case 'weatherControl':
      return ask.playable ? [{ type: 'weatherControl', distance: between(0, ask.max, random) }] : [];
    case 'familyAtomics':
    case 'callTraitor':
    case 'cancelKarama':
      return ask.playable ? [{ type: ask.kind }] : [];
    case 'stormLosses':
      return [{ type: 'stormLosses', elite: between(ask.minElite, ask.maxElite, random) }];
    case 'placeWorm':
      return [{ type: 'placeWorm', territory: random.pick(ask.territories) }];
    case 'spareAlly':
    case 'capture':
      return [{ type: ask.kind }];
    case 'nexus':
      return talks(ask, random);
    case 'ride':
      return [
        {
          type: 'ride',
          from: partOf(ask.sources, Number.POSITIVE_INFINITY, random),
          to: random.pick(ask.destinations),
        },
      ];
    case 'charity':
      return ask.amount > 0 ? [{ type: 'claimCharity' }] : [];
    case 'bid':
      return bids(ask, random);
    case 'revive':
      return [revival(ask, random)];
    case 'declare':
      return [{ type: 'declare', territories: [random.pick(ask.territories)] }];
    case 'guildTurn':
      return [{ type: 'goNow' }];
    case 'ship':
      return shipments(ask, random);
    case 'intrusion':
      return [{ type: 'flip' }];
    case 'accompany':
      return [{ type: 'accompany', to: random.pick(ask.locations) }];
    case 'move':
      return moves(ask, random);
    case 'chooseBattle':
      return ask.battles.map((battle) => ({ type: 'chooseBattle', ...battle }));
    case 'voice':
      return [{ type: 'voice', play: random.int(2) === 0, kind: random.pick(VOICE_KINDS) }];
    case 'prescience':
      return PLAN_ELEMENTS.map((element) => ({ type: 'prescience', element }));
    case 'foretell':
      return ask.values.map((value) => ({ type: 'foretell', value }));
    case 'plan':
      return [{ type: 'plan', ...randomPlan(ask, random) }];
    case 'settle':
      return [
        {
          type: 'settle',
          losses: takeFrom(random.shuffle([...ask.stacks]), random.pick(ask.options)),
          discard: someOf(ask.cards, random),
        },
      ];
    case 'captive':
      return [true, false].map((kill) => ({ type: 'captive', kill }));
    case 'answer':
      return ask.answers.map((yes) => ({ type: 'answer', yes }));
    case 'giveBack':
      return [{ type: 'giveBack', cards: random.shuffle([...ask.hand]).slice(0, ask.count) }];
  }
}

export function randomAnswers(ask: Ask | null, random: Random): Action[] {
  if (!ask) return [];
  const answers = answersBesidesPassing(ask, random);
  if (ask.mayPass) answers.push(PASS);
  return answers;
}
