import { type Card, type Faction, FREMEN_ARRIVALS, type Location, TERRITORIES, territoryOf } from '../../data/index.ts';
import type { Action, ActionOf, Rate, ShipChoices, Shipment, State, Verdict } from '../../types/index.ts';
import { freeStacks, groupOf, inStorm, sizeOf, totalOf } from '../board.ts';
import { add, checkDeparture, checkEnough, kill, lift, place, placeFromReserves, troopsOf } from '../forces.ts';
import { checkKarama, isBlocked, karamaCards, playKarama, spendBlock } from '../karama.ts';
import { weatherTheStorm } from '../phases/storm.ts';
import {
  allyTerritories,
  checkArrival,
  checkEntry,
  closedOnArrival,
  keptOutOf,
  openLocations,
  outside,
} from '../places.ts';
import { allyOf, plays } from '../players.ts';
import { binding, keepsVows } from '../questions.ts';
import { allyShare, checkFunds, fundsOf, payJointly } from '../spice.ts';
import { type Fx, next, present, type StepRules } from '../steps.ts';
import { fare, returnFare, shipmentFitting } from './fares.ts';

const ARRIVALS = FREMEN_ARRIVALS.flatMap((territory) => TERRITORIES[territory].locations);

function hasGuildRights(game: State, me: Faction): boolean {
  return me === 'guild' || (allyOf(game, me) === 'guild' && game.players.guild.aid.power);
}

/** The rate of anything that a faction sends by the Guild's ships. */
function paidRate(game: State, me: Faction): Rate {
  return hasGuildRights(game, me) && !isBlocked(game, me === 'guild' ? 'guildRate' : 'allyRate') ? 'half' : 'full';
}

function rateOf(game: State, me: Faction): Rate {
  return me === 'fremen' ? 'free' : paidRate(game, me);
}

/** Whether these are Fremen whose reserves the Guild will carry beyond their arrival territories. */
function mayShipBeyond(game: State, me: Faction): boolean {
  return me === 'fremen' && game.rulings.fremenShipAnywhere && hasGuildRights(game, me);
}

function mayCrossShip(game: State, me: Faction): boolean {
  return hasGuildRights(game, me) && !(me === 'guild' && isBlocked(game, 'crossShipping'));
}

function karamaOffer(game: State, me: Faction): { from: Faction; card: Card } | undefined {
  return game.shipping?.karamaOffers.find(({ to }) => to === me);
}

export function shipChoices(game: State, me: Faction): ShipChoices & { mayPass: boolean } {
  const shipping = present(game.shipping);
  const barred = [...closedOnArrival(game, me), ...keptOutOf(game, me)];
  const open = openLocations(game, barred);
  const stopped = shipping.stopped === me;
  const landings =
    me === 'fremen' ? outside(ARRIVALS, barred).filter((at) => game.options.advanced || !inStorm(game, at)) : open;
  const choices: ShipChoices & { mayPass: boolean } = {
    kind: 'ship',
    mayPass: true,
    funds: fundsOf(game, me),
    reserves: stopped ? { ordinary: 0, elite: 0 } : troopsOf(game.players[me].reserves),
    destinations: stopped ? [] : landings,
    rate: rateOf(game, me),
    beyond:
      mayShipBeyond(game, me) && !stopped
        ? { destinations: open.filter((at) => !ARRIVALS.includes(at)), rate: paidRate(game, me) }
        : null,
    karama: me === 'fremen' || stopped ? [] : karamaCards(game, me),
    cross: mayCrossShip(game, me)
      ? {
          sources: freeStacks(game, me).map(groupOf),
          destinations: open,
          rate: paidRate(game, me),
          mayReturn: me === 'guild',
        }
      : null,
    promises: [],
  };
  if (!stopped && karamaOffer(game, me)) choices.karama.push('offered');
  if (shipping.promises.length > 0) {
    choices.promises = binding(
      shipping.promises.filter(({ faction }) => faction === me),
      (vows) => shipmentFitting(choices, vows) !== null,
    );
    choices.mayPass = keepsVows(choices.promises, null, 0);
  }
  return choices;
}

function checkVows(game: State, me: Faction, to: Location | null, count: number): Verdict {
  if (present(game.shipping).promises.length === 0) return undefined;
  const term = shipChoices(game, me).promises.find((vow) => !keepsVows([vow], to, count));
  return term && { code: 'breaksPromise', term };
}

function checkLanding(game: State, me: Faction, to: Location): Verdict {
  if (me !== 'fremen') return checkArrival(game, me, to);
  const territory = territoryOf(to);
  if (!ARRIVALS.includes(to))
    return mayShipBeyond(game, me) ? checkArrival(game, me, to) : { code: 'notAnArrival', territory };
  return game.options.advanced ? checkEntry(game, me, territory) : checkArrival(game, me, to);
}

function checkKaramaRate(game: State, me: Faction, karama: ActionOf<'ship'>['karama']): Verdict {
  if (!karama) return undefined;
  if (me === 'fremen') return { code: 'noKaramaRate', why: 'noGain' };
  if (karama !== 'offered') return checkKarama(game, me, karama);
  return karamaOffer(game, me) ? undefined : { code: 'noKaramaRate', why: 'notOffered' };
}

function priceOf(game: State, me: Faction, action: ActionOf<'ship'>): number {
  const rate = ARRIVALS.includes(action.to) ? rateOf(game, me) : paidRate(game, me);
  return fare(action.karama ? 'half' : rate, action.to, sizeOf(action));
}

/** Fares go to the Guild, but for the Guild's own shipment and any spice that the Guild itself puts in. */
function payFare(game: State, me: Faction, price: number, stated: number | undefined, fx: Fx): void {
  const fromAlly = allyShare(fundsOf(game, me), price, stated);
  const dueToGuild =
    me === 'guild' || !plays(game, 'guild') ? 0 : price - (allyOf(game, me) === 'guild' ? fromAlly : 0);
  const toGuild = dueToGuild > 0 && !spendBlock(game, 'fares', fx);
  if (price > 0 && hasGuildRights(game, me)) spendBlock(game, me === 'guild' ? 'guildRate' : 'allyRate', fx);
  payJointly(game, me, price, fromAlly, (payer) => (toGuild && payer !== 'guild' ? 'guild' : 'bank'), 'fare', fx);
}

function endShipment(game: State, me: Faction, to: Location | null): void {
  const shipping = present(game.shipping);
  shipping.shipped.push(me);
  shipping.promises = shipping.promises.filter(({ faction }) => faction !== me);
  shipping.karamaOffers = shipping.karamaOffers.filter((offer) => offer.to !== me);
  if (!to) return;
  const territory = territoryOf(to);
  if (allyTerritories(game, me).includes(territory)) shipping.besideAlly = territory;
  next(game, { kind: 'intrusion', territory, faction: me });
}

function land(game: State, shipment: Omit<Shipment, 'fromAlly'>, price: number, fx: Fx): void {
  const { faction, to } = shipment;
  const troops = troopsOf(shipment);
  placeFromReserves(game, faction, to, troops);
  fx.log?.announce({ type: 'shipped', faction, troops, to, price });
  if (faction !== 'fremen') next(game, { kind: 'accompany', territory: territoryOf(to), faction });
  endShipment(game, faction, to);
  if (!inStorm(game, to)) return;
  if (spendBlock(game, 'stormSafety', fx)) kill(game, faction, { at: to, ...troops }, 'storm', fx);
  else weatherTheStorm(game, to, troops);
}

export function shipByKarama(game: State, shipment: Shipment, fx: Fx): void {
  const price = fare('half', shipment.to, sizeOf(shipment));
  land(game, shipment, price, fx);
  payJointly(game, shipment.faction, price, shipment.fromAlly, () => 'bank', 'fare', fx);
}

function ship(game: State, me: Faction, action: ActionOf<'ship'>, fx: Fx): void {
  const { to, ordinary, elite, karama } = action;
  const price = priceOf(game, me, action);
  if (!karama) {
    land(game, { faction: me, to, ordinary, elite }, price, fx);
    payFare(game, me, price, action.fromAlly, fx);
    return;
  }
  const shipping = present(game.shipping);
  const offer = karama === 'offered' ? present(karamaOffer(game, me)) : { from: me, card: karama };
  shipping.karamaOffers = shipping.karamaOffers.filter((other) => other !== offer);
  const shipment = { ordinary, elite, faction: me, to, fromAlly: allyShare(fundsOf(game, me), price, action.fromAlly) };
  playKarama(game, offer.from, offer.card, { use: 'ship', shipment }, fx);
}

type Airlift = ActionOf<'crossShip' | 'returnForces'>;

function destinationOf(action: Airlift): Location | null {
  return action.type === 'crossShip' ? action.to : null;
}

function airliftPrice(game: State, me: Faction, action: Airlift): number {
  const [to, count] = [destinationOf(action), sizeOf(totalOf(action.from))];
  return to ? fare(paidRate(game, me), to, count) : returnFare(paidRate(game, me), count);
}

function checkAirlift(game: State, me: Faction, action: Airlift): Verdict {
  const to = destinationOf(action);
  if (!mayCrossShip(game, me) || (!to && me !== 'guild'))
    return { code: 'noGuildPower', what: to ? 'cross' : 'return' };
  if (to && action.from.some(({ at }) => territoryOf(at) === territoryOf(to))) return { code: 'goesNowhere' };
  return (
    checkDeparture(game, me, action.from) ??
    (to ? checkArrival(game, me, to) : undefined) ??
    checkFunds('shipment', fundsOf(game, me), airliftPrice(game, me, action), action.fromAlly) ??
    checkVows(game, me, to, sizeOf(totalOf(action.from)))
  );
}

function airlift(game: State, me: Faction, action: Airlift, fx: Fx): void {
  const [to, price] = [destinationOf(action), airliftPrice(game, me, action)];
  const troops = lift(game, me, action.from);
  if (to) place(game, me, to, troops);
  else add(game.players[me].reserves, troops);
  fx.log?.announce({ type: 'moved', faction: me, from: action.from.map(groupOf), to, by: 'guild', price });
  payFare(game, me, price, action.fromAlly, fx);
  endShipment(game, me, to);
}

export function defaultShipment(game: State, me: Faction): Action {
  const choices = shipChoices(game, me);
  return present(shipmentFitting(choices, choices.promises));
}

export const shipSteps: StepRules<'ship'> = {
  ship: {
    seconds: 90,
    who: (_game, { faction }) => faction,
    choices: shipChoices,
    fallback: defaultShipment,
    answers: {
      pass: {
        check: (game, me) => checkVows(game, me, null, 0),
        apply(game, me, _action, fx) {
          fx.log?.announce({ type: 'passed', faction: me, on: 'ship' });
          endShipment(game, me, null);
        },
      },
      ship: {
        check(game, me, action) {
          if (game.shipping?.stopped === me) return { code: 'shipmentStopped' };
          if (sizeOf(action) === 0) return { code: 'noForces' };
          return (
            checkEnough('reserves', game.players[me].reserves, action) ??
            checkLanding(game, me, action.to) ??
            checkKaramaRate(game, me, action.karama) ??
            checkFunds('shipment', fundsOf(game, me), priceOf(game, me, action), action.fromAlly) ??
            checkVows(game, me, action.to, sizeOf(action))
          );
        },
        apply: ship,
      },
      crossShip: { check: checkAirlift, apply: airlift },
      returnForces: { check: checkAirlift, apply: airlift },
    },
  },
};
