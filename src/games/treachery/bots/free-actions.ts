// The free actions that a bot takes before it answers a decision.
import { ADVANTAGES } from '../data/index.ts';
import { sizeOf, strongholdsOf } from '../rules/helpers.ts';
import { PASS } from '../rules/steps.ts';
import type { Action, Ask, AskOf, FreeChoices, SpecialKarama } from '../types/index.ts';
import { aidAlly } from './aid.ts';
import { isArm } from './cards.ts';
import { answerDeal } from './deals.ts';
import type { Mind } from './mind.ts';
import { neededBy } from './race.ts';
import { best, sum } from './ranking.ts';
import { cardRevival } from './revival.ts';
import { wormTarget } from './weather.ts';

const MOMENTS_FOR_AID: Ask['kind'][] = ['nexus', 'bid', 'ship', 'move'];
const MOMENTS_FOR_GHOLA: Ask['kind'][] = ['bid', 'ship', 'plan'];

function specialPower(mind: Mind, special: SpecialKarama): Action | null {
  const { view } = mind;
  switch (special.type) {
    case 'imperialRevival': {
      const revival = cardRevival(mind, special);
      return revival && { type: special.type, ...revival };
    }
    case 'summonWorm': {
      const territory = wormTarget(mind, special.territories, 4);
      return territory ? { type: special.type, territory } : null;
    }
    case 'swapCards': {
      const junk = mind.hand.filter((card) => !isArm(card)).length - 1;
      const victim = best(special.targets, ({ faction, cards }) => (mind.isFriend(faction) ? 0 : cards), 2);
      return victim && junk >= 2 ? { type: special.type, target: victim.faction, count: victim.cards } : null;
    }
    case 'stopShipment': {
      const target = special.targets.find((faction) => {
        const { ally, reserves } = mind.player(faction);
        const side = ally ? [faction, ally] : [faction];
        const short = neededBy(view, side) - sum(side, (one) => strongholdsOf(view, one).length);
        return !mind.isFriend(faction) && short <= 1 && Math.min(sizeOf(reserves), mind.spiceOf(faction)) >= 4;
      });
      return target ? { type: special.type, target } : null;
    }
    default:
      return null;
  }
}

/** Each of these spends a card, settles an offer or moves the aid to where it will stay, so none repeats. */
export function freeAction(mind: Mind, { kind }: Ask, free: FreeChoices): Action | null {
  const reply = free.deals && answerDeal(mind, free.deals);
  if (reply) return reply;
  const revival = free.ghola && MOMENTS_FOR_GHOLA.includes(kind) && cardRevival(mind, free.ghola);
  if (revival) return { type: 'ghola', ...revival };
  if (!mind.style.schemes) return null;
  const special = free.karama?.special && specialPower(mind, free.karama.special);
  if (special) return special;
  return free.aid && MOMENTS_FOR_AID.includes(kind) ? aidAlly(mind, free) : null;
}

/** A Karama is worth spending to save one's own side's advantage in a battle. */
export function cancelKarama(mind: Mind, { playable, karama }: AskOf<'cancelKarama'>): Action {
  const hurts =
    playable &&
    karama.use === 'block' &&
    mind.view.phase === 'battle' &&
    mind.isFriend(ADVANTAGES[karama.advantage].faction);
  return hurts ? { type: 'cancelKarama' } : PASS;
}
