// The special Karama powers of the advanced game: one for each faction but the Bene Gesserit, once in a game.
import { type Card, type Faction, SAND_TERRITORIES } from '../../data/index.ts';
import type { SpecialKarama, State, Verdict } from '../../types/index.ts';
import { checkRange } from '../../types/refusals.ts';
import { showExposedPlan, unlock } from '../battle/planning.ts';
import { battleInPlanning, combatants, opponentOf } from '../battle/sides.ts';
import { checkSand, releaseWorm } from '../factions/worms.ts';
import { checkCard, playCard } from '../hands.ts';
import { without } from '../lists.ts';
import { revive } from '../phases/revival.ts';
import { othersOf, seatsOf } from '../players.ts';
import { awaitsShipment } from '../shipment/order.ts';
import { type Fx, type Handlers, inPause, next, present, type StepRules } from '../steps.ts';
import { cardRevivalChoices, checkCardRevival } from './ghola.ts';

const IMPERIAL_FORCES = 3;

const MOMENTS: Partial<Record<Faction, (game: State) => boolean>> = {
  atreides: (game) => (battleInPlanning(game)?.stage ?? 'voice') !== 'voice',
  harkonnen: (game) => game.auction !== null && game.auction.bid === null,
  emperor: (game) => game.phase === 'revival',
  guild: (game) => game.shipping !== null,
  fremen: (game) => inPause(game, 'blowEnds'),
};

/** Whom a faction's power can be aimed at, at its moment. */
function targetsOf(game: State, owner: Faction): Faction[] {
  return othersOf(game, owner).filter((faction) => {
    if (owner === 'atreides') return combatants(present(game.battle)).includes(faction);
    return owner === 'guild'
      ? faction !== 'fremen' && awaitsShipment(game, faction)
      : game.players[faction].hand.length > 0;
  });
}

function checkPower(game: State, me: Faction, owner: Faction, target?: Faction): Verdict {
  if (me !== owner || !game.options.advanced) return { code: 'noSpecialKarama', owner, why: 'notYours' };
  if (game.players[me].specialKaramaUsed) return { code: 'noSpecialKarama', owner, why: 'used' };
  if (!MOMENTS[me]?.(game)) return { code: 'noSpecialKarama', owner, why: 'moment' };
  if (target && !targetsOf(game, me).includes(target)) return { code: 'noSpecialKarama', owner, why: 'target' };
  return checkCard(game, me, 'karama');
}

function spendPower(game: State, me: Faction, fx: Fx): void {
  game.players[me].specialKaramaUsed = true;
  playCard(game, me, 'karama', 'special', fx);
}

export function specialChoices(game: State, me: Faction): SpecialKarama | null {
  if (checkPower(game, me, me)) return null;
  if (me === 'fremen') return { type: 'summonWorm', territories: SAND_TERRITORIES };
  if (me === 'emperor') {
    const revivals = cardRevivalChoices(game, me, IMPERIAL_FORCES);
    return revivals && { type: 'imperialRevival', ...revivals };
  }
  const targets = targetsOf(game, me);
  if (targets.length === 0) return null;
  if (me !== 'harkonnen') return { type: me === 'guild' ? 'stopShipment' : 'seePlan', targets };
  return {
    type: 'swapCards',
    targets: targets.map((faction) => ({ faction, cards: game.players[faction].hand.length })),
  };
}

function handOver(
  game: State,
  type: 'cardsTaken' | 'cardsGivenBack',
  target: Faction,
  cards: readonly Card[],
  fx: Fx,
): void {
  const [from, to] = type === 'cardsTaken' ? ([target, 'harkonnen'] as const) : (['harkonnen', target] as const);
  game.players[from].hand = without(game.players[from].hand, cards);
  game.players[to].hand.push(...cards);
  const moved = { type, target, count: cards.length };
  fx.log?.confide(seatsOf(game, [from, to]), { ...moved, cards: [...cards] }, { ...moved, cards: null });
}

export const specialActions = {
  seePlan: {
    check: (game, me, { target }) => checkPower(game, me, 'atreides', target),
    apply(game, me, { target }, fx) {
      const battle = present(game.battle);
      spendPower(game, me, fx);
      battle.exposed = target;
      fx.log?.announce({ type: 'planExposed', target });
      unlock(game, opponentOf(battle, target), fx);
      showExposedPlan(game, fx);
    },
  },
  swapCards: {
    check: (game, me, { target, count }) =>
      checkPower(game, me, 'harkonnen', target) ?? checkRange('swap', count, 1, game.players[target].hand.length),
    apply(game, me, { target, count }, fx) {
      spendPower(game, me, fx);
      game.taken = fx.chance.shuffle(game.players[target].hand.toSorted()).slice(0, count).sort();
      handOver(game, 'cardsTaken', target, game.taken, fx);
      next(game, { kind: 'giveBack', target, count });
    },
  },
  imperialRevival: {
    check: (game, me, action) => checkPower(game, me, 'emperor') ?? checkCardRevival(game, me, action, IMPERIAL_FORCES),
    apply(game, me, action, fx) {
      spendPower(game, me, fx);
      revive(game, me, action, 0, fx);
    },
  },
  stopShipment: {
    check: (game, me, { target }) => checkPower(game, me, 'guild', target),
    apply(game, me, { target }, fx) {
      spendPower(game, me, fx);
      present(game.shipping).stopped = target;
      fx.log?.announce({ type: 'shipmentStopped', target });
    },
  },
  summonWorm: {
    check: (game, me, { territory }) => checkPower(game, me, 'fremen') ?? checkSand(territory),
    apply(game, me, { territory }, fx) {
      spendPower(game, me, fx);
      // The closing pause has served its purpose.
      game.steps.pop();
      next(game, { kind: 'nexus' }, { kind: 'ride' });
      releaseWorm(game, territory, 'summoned', fx);
    },
  },
} satisfies Handlers;

export const swapSteps: StepRules<'giveBack'> = {
  giveBack: {
    who: () => 'harkonnen',
    choices: (game, me, { target, count }) => ({
      kind: 'giveBack',
      mayPass: false,
      target,
      count,
      hand: game.players[me].hand.toSorted(),
      taken: [...present(game.taken)],
    }),
    randomFallback: true,
    answers: {
      giveBack: {
        check(game, me, { cards }, { count }) {
          const [missing] = without(cards, game.players[me].hand);
          if (missing) return { code: 'noCard', card: missing };
          return cards.length === count ? undefined : { code: 'giveBackCount', count };
        },
        apply(game, _me, { cards }, fx, { target }) {
          game.taken = null;
          handOver(game, 'cardsGivenBack', target, cards, fx);
        },
      },
    },
  },
};
