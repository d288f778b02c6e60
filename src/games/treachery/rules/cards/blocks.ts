// Karama as a free action: blocking an advantage, and offering another player a cheap shipment.
import {
  ADVANTAGE_IDS,
  ADVANTAGES,
  type Advantage,
  type Card,
  type Faction,
  PHASE_IDS,
  tableOf,
} from '../../data/index.ts';
import type { RefusalFacts, State, Verdict } from '../../types/index.ts';
import { unlock } from '../battle/planning.ts';
import { battleInPlanning, combatants, foeOf } from '../battle/sides.ts';
import { checkKarama, isBlocked, playKarama } from '../karama.ts';
import { without } from '../lists.ts';
import { allyOf, checkOther, plays } from '../players.ts';
import { checkPromises } from '../promises.ts';
import { awaitsShipment } from '../shipment/order.ts';
import { current, type Fx, type Handlers, inPause, present } from '../steps.ts';

function fights(game: State, faction: Faction): boolean {
  const battle = battleInPlanning(game);
  return battle !== null && combatants(battle).includes(faction);
}

function sideFights(game: State, faction: Faction): boolean {
  return battleInPlanning(game) !== null && foeOf(game, faction) !== null;
}

function allyAwaitsShipment(game: State, faction: Faction): boolean {
  const ally = allyOf(game, faction);
  return ally !== null && awaitsShipment(game, ally);
}

function beforeAllyRevives(game: State, giver: Faction): boolean {
  return allyOf(game, giver) !== null && inPause(game, 'revival');
}

function hasAlly(game: State, faction: Faction): boolean {
  return allyOf(game, faction) !== null;
}

/** What a block needs besides the right phase. Each is given the faction whose advantage it is. */
const MOMENTS: Partial<Record<Advantage, (game: State, owner: Faction) => boolean>> = {
  spiceSight: (game) => inPause(game, 'shipment'),
  prescience: sideFights,
  kwisatzHaderach: fights,
  allyTraitor: (game, owner) => sideFights(game, owner) && !fights(game, owner),
  capture: (game, owner) => fights(game, owner) || inPause(game, 'capture') || current(game).step.kind === 'capture',
  extraRevivals: beforeAllyRevives,
  gifts: hasAlly,
  sardaukar: fights,
  guildRate: awaitsShipment,
  allyRate: allyAwaitsShipment,
  crossShipping: awaitsShipment,
  guildOrder: (game, owner) => awaitsShipment(game, owner) && game.shipping?.active !== owner,
  allyWormSafety: hasAlly,
  allyRevivals: beforeAllyRevives,
  fedaykin: fights,
  freeSupport: fights,
  voice: sideFights,
  charity: (game) => inPause(game, 'charity'),
};

function obstacleTo(game: State, me: Faction, advantage: Advantage): RefusalFacts['cannotBlock']['why'] | null {
  const { faction, phases, advanced } = ADVANTAGES[advantage];
  if (faction === me) return 'own';
  if (!plays(game, faction) || (advanced && !game.options.advanced)) return 'absent';
  if (!phases.includes(game.phase)) return 'phase';
  if (isBlocked(game, advantage)) return 'already';
  return MOMENTS[advantage]?.(game, faction) === false ? 'moment' : null;
}

const BY_PHASE = tableOf(PHASE_IDS, (phase) =>
  ADVANTAGE_IDS.filter((advantage) => ADVANTAGES[advantage].phases.includes(phase)),
);

export function blockable(game: State, me: Faction): Advantage[] {
  return BY_PHASE[game.phase].filter(
    (advantage) => !obstacleTo(game, me, advantage) && !checkSabotage(game, me, advantage),
  );
}

/** Nobody may escape a promise by blocking what it depends on, such as an ally's rate. */
function checkSabotage(game: State, me: Faction, advantage: Advantage): Verdict {
  return checkPromises(game, me, (trial) => {
    trial.blocks = [...trial.blocks, advantage];
  });
}

/** A worthless card that has been promised to a battle plan cannot be spent as a Karama. */
export function checkSpendable(game: State, me: Faction, card: Card): Verdict {
  return (
    checkKarama(game, me, card) ??
    checkPromises(game, me, (trial) => {
      trial.players[me].hand = without(trial.players[me].hand, [card]);
    })
  );
}

/** Sets a block. One that changes what a plan may contain unlocks that plan. */
export function block(game: State, faction: Faction, advantage: Advantage, fx: Fx): void {
  game.blocks.push(advantage);
  fx.log?.announce({ type: 'blocked', faction, advantage });
  const { battle } = game;
  if (!battle) return;
  if (advantage === 'voice' && battle.voice) {
    unlock(game, battle.voice.faction, fx);
    battle.voice = null;
  } else if (advantage === 'prescience' && battle.prescience) {
    unlock(game, battle.prescience.faction, fx);
    battle.prescience = null;
    battle.promises = battle.promises.filter(({ kind }) => kind !== 'prescience');
    game.foreseen = null;
  } else if (['kwisatzHaderach', 'sardaukar', 'fedaykin', 'freeSupport'].includes(advantage)) {
    unlock(game, ADVANTAGES[advantage].faction, fx);
  }
}

export function couldUseKarama(game: State, faction: Faction): boolean {
  const { shipping } = game;
  if (!shipping || faction === 'fremen' || shipping.stopped === faction) return false;
  return awaitsShipment(game, faction) && !shipping.karamaOffers.some(({ to }) => to === faction);
}

export const karamaActions = {
  block: {
    check(game, me, { advantage, card }) {
      const why = obstacleTo(game, me, advantage);
      if (why) return { code: 'cannotBlock', advantage, why, phase: game.phase };
      return checkSpendable(game, me, card) ?? checkSabotage(game, me, advantage);
    },
    apply: (game, me, { advantage, card }, fx) => playKarama(game, me, card, { use: 'block', advantage }, fx),
  },
  offerKarama: {
    check: (game, me, { to, card }) =>
      checkOther(game, me, to) ??
      (couldUseKarama(game, to) ? checkSpendable(game, me, card) : { code: 'cannotOfferKarama', faction: to }),
    apply(game, me, { to, card }, fx) {
      present(game.shipping).karamaOffers.push({ from: me, to, card });
      fx.log?.announce({ type: 'karamaOffered', faction: me, to, card });
    },
  },
} satisfies Handlers;
