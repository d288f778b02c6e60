// One member of each family of free actions, for random play.
import type { Random } from 'turnhall/sdk';
import {
  BG,
  CARD_KINDS,
  DEFENSE_KINDS,
  FACTION_IDS,
  type Faction,
  LEADER_IDS,
  LEADERS_OF,
  SHOWABLE,
  STRONGHOLDS,
  WEAPON_KINDS,
} from '../../data/index.ts';
import type {
  Action,
  Atom,
  DealChoices,
  DealTerm,
  FreeChoices,
  KaramaChoices,
  Question,
  RevivalChoices,
  SpecialKarama,
  TruthtranceChoices,
} from '../../types/index.ts';
import { sizeOf } from '../board.ts';
import type { Revival } from '../phases/revival.ts';
import { between, someOf, troopsFrom } from './answers.ts';

function revival({ available, max, leaders }: RevivalChoices, random: Random): Revival {
  const most = Math.min(max, sizeOf(available));
  if (most === 0 || (leaders.length > 0 && random.int(2) === 0))
    return { ordinary: 0, elite: 0, leader: random.pick(leaders) };
  return { ...troopsFrom(available, between(1, most, random), random), leader: null };
}

function atomsOn(family: 'fact' | 'plan' | 'shipment', target: Faction, random: Random): Atom[] {
  if (family === 'shipment')
    return [{ ask: 'shipsTo', territory: random.pick(STRONGHOLDS), atLeast: between(1, 4, random) }];
  if (family === 'plan') {
    return [
      { ask: 'leaderIs', leader: random.pick([...LEADERS_OF[target], 'cheap-hero', null]) },
      { ask: 'weaponIs', kind: random.pick([...WEAPON_KINDS, null]) },
      { ask: 'defenseIs', kind: random.pick([...DEFENSE_KINDS, null]) },
      { ask: 'dialAtLeast', dial: random.int(6) },
      { ask: 'supportAtLeast', amount: random.int(4) },
      { ask: 'usesKwisatzHaderach' },
    ];
  }
  const facts: Atom[] = [
    { ask: 'holds', card: random.pick(CARD_KINDS), atLeast: 1 },
    { ask: 'spiceAtLeast', amount: random.int(12) },
    { ask: 'hasTraitor', leader: random.pick(LEADER_IDS) },
    { ask: 'hasTraitorFrom', faction: random.pick(FACTION_IDS) },
  ];
  if (target === BG)
    facts.push(
      { ask: 'predictedFaction', faction: random.pick(FACTION_IDS) },
      { ask: 'predictedTurnAtMost', turn: between(1, 10, random) },
    );
  return facts;
}

function questions(choices: TruthtranceChoices, random: Random): Action[] {
  const found: Action[] = choices.text
    ? [{ type: 'truthtrance', target: random.pick(choices.fact), question: { ask: 'text', text: 'Do you mean well?' } }]
    : [];
  for (const family of ['fact', 'plan', 'shipment'] as const) {
    if (choices[family].length === 0) continue;
    const target = random.pick(choices[family]);
    const atom = (): Atom => random.pick(atomsOn(family, target, random));
    const question: Question =
      random.int(2) === 0
        ? atom()
        : { ask: random.pick(['and', 'or'] as const), of: [atom(), { ask: 'not', of: atom() }] };
    found.push({ type: 'truthtrance', target, question });
  }
  return found;
}

function specialPower(special: SpecialKarama, random: Random): Action {
  if (special.type === 'imperialRevival') return { type: special.type, ...revival(special, random) };
  if (special.type === 'summonWorm') return { type: special.type, territory: random.pick(special.territories) };
  if (special.type !== 'swapCards') return { type: special.type, target: random.pick(special.targets) };
  const { faction, cards } = random.pick(special.targets);
  return { type: special.type, target: faction, count: between(1, cards, random) };
}

export function karamaUses({ cards, blocks, offerTo, special }: KaramaChoices, random: Random): Action[] {
  const found = special ? [specialPower(special, random)] : [];
  if (blocks.length > 0) found.push({ type: 'block', advantage: random.pick(blocks), card: random.pick(cards) });
  if (offerTo.length > 0) found.push({ type: 'offerKarama', to: random.pick(offerTo), card: random.pick(cards) });
  return found;
}

function dealings(choices: DealChoices, random: Random): Action[] {
  const { me, ally, spice, accept, end } = choices;
  const to = random.pick(choices.partners);
  const found: Action[] =
    to !== ally && spice > 0 ? [{ type: 'bribe', to, amount: between(1, Math.min(spice, 3), random) }] : [];
  if (choices.mayOffer) {
    const keepOut: DealTerm = {
      kind: 'keepOut',
      by: choices.mayKeepOut ? random.pick([me, to]) : to,
      territory: random.pick(STRONGHOLDS),
    };
    const terms = [random.pick([keepOut, ...choices.shows.filter(({ by }) => by === me || by === to)])];
    const most = to === ally ? 0 : 1;
    found.push({
      type: 'offerDeal',
      to,
      pay: between(0, Math.min(spice, most), random),
      charge: between(0, most, random),
      terms,
      text: '',
    });
  }
  if (accept.length > 0) found.push({ type: 'acceptDeal', id: random.pick(accept) });
  if (end.length > 0) found.push({ type: 'endDeal', id: random.pick(end) });
  return found;
}

export function randomFreeActions(free: FreeChoices, random: Random): Action[] {
  const coin = (): boolean => random.int(2) === 0;
  const found: Action[] = [];
  if (free.hold) found.push({ type: 'hold' });
  if (free.unlock) found.push({ type: 'unlock' });
  if (free.orders) {
    found.push({
      type: 'orders',
      claimCharity: coin(),
      askRevival: random.pick(['always', 'ifMore', 'never']),
      passAuction: random.pick(['no', 'card', 'phase']),
      passPauses: coin(),
    });
  }
  if (free.aid)
    found.push({
      type: 'aid',
      allowance: free.aid.minAllowance + random.int(8),
      power: coin(),
      extraRevivals: random.int(4),
      show: someOf(SHOWABLE, random),
    });
  if (free.gift > 0) found.push({ type: 'gift', amount: between(1, free.gift, random) });
  if (free.deals) found.push(...dealings(free.deals, random));
  if (free.ghola) found.push({ type: 'ghola', ...revival(free.ghola, random) });
  if (free.truthtrance) found.push(...questions(free.truthtrance, random));
  if (free.karama) found.push(...karamaUses(free.karama, random));
  return found;
}
