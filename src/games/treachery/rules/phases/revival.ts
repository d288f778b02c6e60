import { type Disc, FACTIONS, type Faction, KWISATZ, KWISATZ_RULES, LEADERS, LEADERS_OF } from '../../data/index.ts';
import type { ActionOf, ReviveChoices, State, Troops, Verdict } from '../../types/index.ts';
import { sizeOf } from '../board.ts';
import { add, checkEnough, subtract, troopsOf } from '../forces.ts';
import { isBlocked } from '../karama.ts';
import { deadLeaders, leaderStatus, raiseLeader } from '../leaders.ts';
import { allyOf } from '../players.ts';
import { freeSpice, pay } from '../spice.ts';
import { type Fx, NOTHING, next, pause, type StepRules } from '../steps.ts';

const LIMIT = 3;
export const FORCE_PRICE = 2;

export type Revival = Troops & { leader: Disc | null };

export function revivalPhase(game: State): void {
  next(game, pause('revival'), { kind: 'revive' });
}

/** The forces in the tanks that could come back: by all means together, only one elite force a turn. */
export function revivable(game: State, faction: Faction): Troops {
  const { tanks, eliteRevived } = game.players[faction];
  return { ordinary: tanks.ordinary, elite: eliteRevived ? 0 : Math.min(1, tanks.elite) };
}

export function checkInTanks(game: State, me: Faction, revival: Revival): Verdict {
  const { leader } = revival;
  if (leader && !deadLeaders(game, me).includes(leader)) return { code: 'notDead', leader };
  return (
    checkEnough('tanks', game.players[me].tanks, revival) ??
    (revival.elite > revivable(game, me).elite ? { code: 'oneElite' } : undefined)
  );
}

export function revive(game: State, faction: Faction, revival: Revival, price: number, fx: Fx): void {
  if (sizeOf(revival) === 0 && !revival.leader) return;
  const player = game.players[faction];
  subtract(player.tanks, revival);
  add(player.reserves, revival);
  if (revival.elite > 0) player.eliteRevived = true;
  if (revival.leader) raiseLeader(game, revival.leader);
  fx.log?.announce({ type: 'revived', faction, troops: troopsOf(revival), leader: revival.leader, price });
  pay(game, faction, 'bank', price, 'revival', fx);
}

function freeRevivals(game: State, me: Faction): number {
  const gifted = allyOf(game, me) === 'fremen' && game.players.fremen.aid.power && !isBlocked(game, 'allyRevivals');
  return gifted ? LIMIT : FACTIONS[me].freeRevivals;
}

/** How many of the extra revivals that a giver grants it can pay for. */
export function extraRevivalsOf(game: State, giver: Faction): number {
  return Math.min(game.players[giver].aid.extraRevivals, Math.floor(freeSpice(game, giver) / FORCE_PRICE));
}

function hasImperialAlly(game: State, me: Faction): boolean {
  return allyOf(game, me) === 'emperor' && !isBlocked(game, 'extraRevivals');
}

function grantedTo(game: State, me: Faction): number {
  return hasImperialAlly(game, me) ? extraRevivalsOf(game, 'emperor') : 0;
}

function limitOf(game: State, me: Faction): number {
  return LIMIT + grantedTo(game, me);
}

/** How many of so many revived forces the Emperor pays for. */
function imperialShare(game: State, me: Faction, count: number): number {
  const before = game.rulings.extraRevivalsFirst ? freeRevivals(game, me) : LIMIT;
  return Math.min(grantedTo(game, me), Math.max(0, count - before));
}

function forcePrice(game: State, me: Faction, count: number): number {
  return FORCE_PRICE * Math.max(0, count - freeRevivals(game, me) - imperialShare(game, me, count));
}

function leaderPrice(leader: Disc | null): number {
  if (leader === null) return 0;
  return leader === KWISATZ ? KWISATZ_RULES.revivalPrice : LEADERS[leader].strength;
}

function priceOf(game: State, me: Faction, revival: Revival): number {
  return forcePrice(game, me, sizeOf(revival)) + leaderPrice(revival.leader);
}

/** A leader waits until each of the others has died at least as often. A living captive holds nobody up. */
function checkTurn(game: State, me: Faction, leader: Disc): Verdict {
  const { deaths } = leaderStatus(game, leader);
  for (const other of LEADERS_OF[me]) {
    const status = leaderStatus(game, other);
    if (!status.captive && status.deaths < deaths)
      return { code: 'leaderMustWait', leader, deaths, other, otherDeaths: status.deaths };
  }
  return undefined;
}

function leadersDue(game: State, me: Faction): Disc[] {
  return deadLeaders(game, me).filter((leader) => !checkTurn(game, me, leader));
}

/** Judged by public facts, which do not say who a captive is. */
function mightReviveLeader(game: State, me: Faction, budget: number): boolean {
  const affordable = (leader: Disc): boolean => leaderPrice(leader) <= budget;
  const taken = game.captives.filter(({ owner }) => owner === me).length;
  if (taken === 0) return leadersDue(game, me).some(affordable);
  return budget > 0 && LEADERS_OF[me].filter((leader) => game.leaders[leader].deaths === 0).length <= taken;
}

function freeForces(game: State, me: Faction): ActionOf<'revive'> {
  const available = revivable(game, me);
  const { elite } = available;
  return {
    type: 'revive',
    ordinary: Math.min(available.ordinary, freeRevivals(game, me) - elite),
    elite,
    leader: null,
  };
}

/**
 * The Emperor's ally is asked whatever the Emperor has granted, which is the secret of the two. Passing over a player
 * who cannot pay gives nothing away, because every payment is public.
 */
function isAsked(game: State, me: Faction): boolean {
  const { askRevival } = game.players[me].orders;
  if (askRevival === 'never') return false;
  const dead = sizeOf(revivable(game, me));
  if (askRevival === 'always') return dead > 0 || mightReviveLeader(game, me, Infinity);
  const budget = game.rulings.exactOrders ? freeSpice(game, me) : Infinity;
  const count = hasImperialAlly(game, me) ? dead : budget < FORCE_PRICE ? 0 : Math.min(dead, LIMIT);
  return count > freeRevivals(game, me) || mightReviveLeader(game, me, budget);
}

function reviveChoices(game: State, me: Faction): ReviveChoices & { mayPass: true } {
  const available = revivable(game, me);
  const free = freeRevivals(game, me);
  const prices: number[] = [];
  for (let count = Math.min(sizeOf(available), limitOf(game, me)); count >= 0; count--)
    prices.unshift(forcePrice(game, me, count));
  const leaders = leadersDue(game, me).map((leader) => ({ leader, price: leaderPrice(leader) }));
  return { kind: 'revive', mayPass: true, available, prices, free, leaders, spice: freeSpice(game, me) };
}

export const revivalSteps: StepRules<'revive'> = {
  revive: {
    seconds: 45,
    open(game, _step, fx) {
      const asked = game.stormOrder.filter((faction) => isAsked(game, faction));
      for (const faction of game.stormOrder)
        if (!asked.includes(faction)) revive(game, faction, freeForces(game, faction), 0, fx);
      return asked;
    },
    choices: reviveChoices,
    fallback: freeForces,
    answers: {
      pass: NOTHING,
      revive: {
        check(game, me, action) {
          const limit = limitOf(game, me);
          if (sizeOf(action) > limit) return { code: 'revivalLimit', count: sizeOf(action), limit };
          const refusal =
            checkInTanks(game, me, action) ?? (action.leader ? checkTurn(game, me, action.leader) : undefined);
          const [price, own] = [priceOf(game, me, action), freeSpice(game, me)];
          return refusal ?? (price > own ? { code: 'tooDear', what: 'revival', price, own, ally: 0 } : undefined);
        },
        apply(game, me, action, fx) {
          const share = imperialShare(game, me, sizeOf(action));
          revive(game, me, action, priceOf(game, me, action), fx);
          pay(game, 'emperor', 'bank', FORCE_PRICE * share, 'revival', fx);
        },
      },
    },
  },
};
