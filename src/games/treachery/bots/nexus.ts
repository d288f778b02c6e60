// Whom to ally with.
import { BG, type Faction, strengthOf } from '../data/index.ts';
import { sizeOf, strongholdsOf } from '../rules/helpers.ts';
import { PASS, present } from '../rules/steps.ts';
import type { Action, AskOf } from '../types/index.ts';
import { leadersOf } from './battle/fighter.ts';
import type { Mind } from './mind.ts';
import { best } from './ranking.ts';

/** What each faction's alliance power is worth. */
const POWERS: Record<Faction, number> = {
  atreides: 1.5,
  harkonnen: 1.5,
  emperor: 1.5,
  guild: 2,
  fremen: 1.5,
  [BG]: 1.5,
};
/** An offer that scores this close to the best free partner is accepted, to avoid ending with no ally. */
const GOOD_ENOUGH = 2.5;
/** How much better a suitor must look than the present ally. */
const LOYALTY = 5;

/** How good a partner a faction looks by a quick estimate. */
function appeal(mind: Mind, faction: Faction): number {
  const { view } = mind;
  const { tanks, handSize } = mind.player(faction);
  const heir = faction === 'guild' ? 6 * (view.turn / view.options.turns) ** 2 : 0;
  return (
    POWERS[faction] +
    heir +
    2.5 * strongholdsOf(view, faction).length +
    0.12 * Math.min(25, mind.spiceOf(faction)) +
    0.3 * Math.min(5, handSize) -
    0.2 * sizeOf(tanks)
  );
}

/** Each faction's base score as a partner. With the weights below, it is tuned on games among bots. */
const PEDIGREE: Record<Faction, number> = {
  atreides: 0,
  harkonnen: -0.4,
  emperor: -0.4,
  guild: 1,
  fremen: -0.4,
  [BG]: 0.55,
};

/** How much higher another partner must score. */
const WORTH_LEAVING = 0.5;

function promise(mind: Mind, faction: Faction): number {
  const { view } = mind;
  const { tanks, reserves, handSize } = mind.player(faction);
  const heir = faction === 'guild' ? 2.5 * (view.turn / view.options.turns) ** 2 : 0;
  return (
    PEDIGREE[faction] +
    heir +
    0.1 * strongholdsOf(view, faction).length +
    0.016 * Math.min(20, mind.spiceOf(faction)) +
    0.1 * Math.min(5, handSize) +
    0.07 * strengthOf(leadersOf(view, faction, null)[0] ?? null) -
    0.075 * sizeOf(tanks) -
    0.022 * sizeOf(reserves)
  );
}

function hasJustAllied({ events }: Mind, faction: Faction): boolean {
  const talks = events.slice(events.findLastIndex(({ type }) => type === 'nexus'));
  return talks.some((event) => event.type === 'allied' && (event.faction === faction || event.other === faction));
}

/** Whether a faction that judges by appeal would take the bot as its partner. */
function wouldAccept(mind: Mind, faction: Faction): boolean {
  const own = appeal(mind, mind.me);
  const { ally } = mind.player(faction);
  if (ally) return own > appeal(mind, ally) + LOYALTY && !hasJustAllied(mind, faction);
  return mind.view.players.every(
    (other) => other.ally || other.faction === faction || appeal(mind, other.faction) - GOOD_ENOUGH < own,
  );
}

/** Waits for the best partner who would accept, and leaves its ally for a better one. */
function court(mind: Mind, ask: AskOf<'nexus'>): Action {
  const { ally, optionalTaken } = mind.self;
  const rate = (faction: Faction): number => promise(mind, faction);
  const willing = mind.rivals
    .map(({ faction }) => faction)
    .filter((faction) => ask.suitors.includes(faction) || wouldAccept(mind, faction));
  if (ally) {
    const tempted = best(willing, rate, rate(ally) + WORTH_LEAVING);
    return tempted && ask.mayLeave && optionalTaken === 0 ? { type: 'leaveAlliance' } : PASS;
  }
  // Whoever has said "done" with the bot's offer before them has turned it down.
  const { waiting } = present(mind.view.steps.at(-1));
  const hopeful = willing.filter((faction) => ask.offerTo.includes(faction) || waiting.includes(faction));
  const to = best(hopeful, rate);
  return to && ask.offerTo.includes(to) ? { type: 'offerAlliance', to } : PASS;
}

/** Takes the most appealing partner who is free. */
function pairOff(mind: Mind, ask: AskOf<'nexus'>): Action {
  const { ally, optionalTaken } = mind.self;
  const rate = (faction: Faction): number => appeal(mind, faction);
  if (ally) {
    // It leaves only as its first action in a Nexus, so that the Nexus always ends.
    const tempted = best(ask.suitors, rate, rate(ally) + LOYALTY);
    return tempted && ask.mayLeave && optionalTaken === 0 ? { type: 'leaveAlliance' } : PASS;
  }
  const single = mind.rivals.filter((rival) => !rival.ally).map(({ faction }) => faction);
  const floor = Math.max(...single.map(rate)) - GOOD_ENOUGH;
  const open = single.filter((faction) => ask.offerTo.includes(faction));
  const to =
    best(
      open.filter((faction) => ask.suitors.includes(faction)),
      rate,
      floor,
    ) ?? best(open, rate, floor);
  return to ? { type: 'offerAlliance', to } : PASS;
}

export function nexus(mind: Mind, ask: AskOf<'nexus'>): Action {
  return mind.style.courts ? court(mind, ask) : pairOff(mind, ask);
}
