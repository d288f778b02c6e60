// Whose turn it is to ship and move.
import type { Faction, Territory } from '../../data/index.ts';
import type { State } from '../../types/index.ts';
import { hasForces, stacksIn } from '../board.ts';
import { killAll } from '../forces.ts';
import { isBlocked, spendBlock } from '../karama.ts';
import { topSpiceCard } from '../phases/blow.ts';
import { allyTerritories } from '../places.ts';
import { allyOf, plays, seatsOf } from '../players.ts';
import { seers } from '../sight.ts';
import { next, pause, present, type StepRules } from '../steps.ts';

export function shipmentPhase(game: State): void {
  game.shipping = {
    active: null,
    shipped: [],
    done: [],
    besideAlly: null,
    stopped: null,
    karamaOffers: [],
    accompanied: [],
    promises: [],
  };
  next(game, pause('shipment'), { kind: 'spiceSight' }, { kind: 'declare' }, { kind: 'nextShipper' });
}

export function stillToShip(game: State): Faction[] {
  const { done } = present(game.shipping);
  return game.stormOrder.filter((faction) => !done.includes(faction));
}

export function awaitsShipment(game: State, faction: Faction): boolean {
  return game.shipping !== null && !game.shipping.shipped.includes(faction);
}

function beginTurn(game: State, faction: Faction): void {
  present(game.shipping).active = faction;
  next(
    game,
    { kind: 'ship', faction },
    { kind: 'move', faction, hajr: false },
    { kind: 'keepApart', faction },
    { kind: 'nextShipper' },
  );
}

function nextButGuild(game: State): Faction {
  return present(stillToShip(game).find((faction) => faction !== 'guild'));
}

function guildMayChoose(game: State): boolean {
  if (!game.options.advanced || isBlocked(game, 'guildOrder')) return false;
  const left = stillToShip(game);
  return left.length > 1 && left.includes('guild');
}

/** Where a faction's forces die when its turn ends, for sharing a territory with its ally. */
export function mustLeave(game: State, faction: Faction): Territory[] {
  const ally = allyOf(game, faction);
  if (!ally) return [];
  const { done, besideAlly } = present(game.shipping);
  const barred = allyTerritories(game, faction).filter((territory) => done.includes(ally) || territory === besideAlly);
  return [...new Set(barred)].filter((territory) => hasForces(game, faction, territory));
}

export const shippingOrderSteps: StepRules<'spiceSight' | 'nextShipper' | 'guildTurn' | 'keepApart'> = {
  spiceSight: {
    run(game, _step, fx) {
      if (!plays(game, 'atreides') || spendBlock(game, 'spiceSight', fx)) return;
      const card = topSpiceCard(game, fx);
      game.spiceCardSeen = true;
      fx.log?.confide(seatsOf(game, seers(game, 'showSpiceCard')), { type: 'spiceCardSeen', card });
    },
  },

  nextShipper: {
    run(game) {
      if (stillToShip(game).length > 0) next(game, { kind: 'guildTurn' });
      else game.shipping = null;
    },
  },

  guildTurn: {
    seconds: 20,
    who: (game) => (guildMayChoose(game) ? 'guild' : null),
    otherwise: (game) => beginTurn(game, stillToShip(game)[0]),
    choices: (game) => ({ kind: 'guildTurn', mayPass: true, next: nextButGuild(game) }),
    answers: { pass: { apply: (game) => beginTurn(game, nextButGuild(game)) }, goNow: { apply: beginTurn } },
  },

  keepApart: {
    run(game, { faction }, fx) {
      for (const territory of mustLeave(game, faction)) killAll(game, stacksIn(game, faction, territory), 'ally', fx);
      const shipping = present(game.shipping);
      shipping.done.push(faction);
      shipping.active = null;
      shipping.besideAlly = null;
    },
  },
};
