// What a player may do without being asked.
import { BG, type Faction } from '../data/index.ts';
import type { Action, FreeChoices, KaramaChoices, State, Verdict } from '../types/index.ts';
import { aidChoices, allianceActions, largestGift } from './alliance.ts';
import { unlockAction } from './battle/planning.ts';
import { blockable, checkSpendable, couldUseKarama, karamaActions } from './cards/blocks.ts';
import { cardRevivalChoices, GHOLA_FORCES, gholaAction } from './cards/ghola.ts';
import { specialActions, specialChoices } from './cards/special.ts';
import { truthtranceAction, truthtranceChoices } from './cards/truthtrance.ts';
import { dealActions, dealChoices } from './deals.ts';
import { karamaCards } from './karama.ts';
import { checkHold, PRIVATE_ACTIONS } from './orders.ts';
import { othersOf } from './players.ts';
import { current, type Fx, type Handler, type Handlers, OPTIONAL_LIMIT } from './steps.ts';

const FREE_ACTIONS: Handlers = {
  ...PRIVATE_ACTIONS,
  ...unlockAction,
  ...allianceActions,
  ...dealActions,
  ...gholaAction,
  ...truthtranceAction,
  ...karamaActions,
  ...specialActions,
};

const FREE_TYPES = new Set(Object.keys(FREE_ACTIONS));
/** The actions that spend no card, and so need a limit. */
const COUNTED: Action['type'][] = ['orders', 'unlock', 'aid', 'gift', 'bribe', 'offerDeal', 'acceptDeal', 'endDeal'];
const INTERRUPTS = { answer: 'answer', giveBack: 'swap', cancelKarama: 'karama' } as const;

function checkMoment(game: State): Verdict {
  const { kind } = current(game).step;
  if (game.phase === 'setup') return { code: 'notNow', why: 'setup' };
  if (kind === 'answer' || kind === 'giveBack' || kind === 'cancelKarama')
    return { code: 'notNow', why: INTERRUPTS[kind] };
  return game.battle?.stage === 'revealed' ? { code: 'notNow', why: 'revealed' } : undefined;
}

export function isFree(action: Action): boolean {
  return FREE_TYPES.has(action.type);
}

function handlerOf(action: Action): Handler<Action['type']> {
  return FREE_ACTIONS[action.type] as Handler<Action['type']>;
}

export function checkFree(game: State, me: Faction, action: Action): Verdict {
  if (!(action.type in PRIVATE_ACTIONS)) {
    const refusal = checkMoment(game);
    if (refusal) return refusal;
    if (game.players[me].plan && action.type !== 'unlock') return { code: 'notNow', why: 'locked' };
  }
  return handlerOf(action).check?.(game, me, action, current(game).step);
}

export function applyFree(game: State, me: Faction, action: Action, fx: Fx): void {
  if (COUNTED.includes(action.type)) game.players[me].optionalTaken++;
  handlerOf(action).apply(game, me, action, fx, current(game).step);
}

function karamaChoices(game: State, me: Faction): KaramaChoices | null {
  const held = karamaCards(game, me);
  const cards = held.length > 0 ? held.filter((card) => !checkSpendable(game, me, card)) : held;
  if (cards.length === 0) return null;
  const blocks = blockable(game, me);
  const offerTo = game.shipping ? othersOf(game, me).filter((faction) => couldUseKarama(game, faction)) : [];
  const special = specialChoices(game, me);
  return blocks.length > 0 || offerTo.length > 0 || special ? { cards, blocks, offerTo, special } : null;
}

export function freeChoices(game: State, me: Faction): FreeChoices {
  const { plan, hand, ally, optionalTaken } = game.players[me];
  const open = !checkMoment(game);
  const free = open && plan === null;
  const underLimit = optionalTaken < OPTIONAL_LIMIT;
  const counted = free && underLimit;
  return {
    hold: !checkHold(game, me),
    unlock: open && plan !== null && !unlockAction.unlock.check(game, me),
    orders: underLimit && game.seated === game.seats,
    aid: counted && ally ? aidChoices(game, me) : null,
    gift: counted && ally ? largestGift(game, me) : 0,
    deals: counted ? dealChoices(game, me) : null,
    ghola: free && hand.includes('tleilaxu-ghola') ? cardRevivalChoices(game, me, GHOLA_FORCES) : null,
    truthtrance: free && hand.includes('truthtrance') ? truthtranceChoices(game, me) : null,
    karama: free && (me === BG || hand.includes('karama')) ? karamaChoices(game, me) : null,
  };
}
