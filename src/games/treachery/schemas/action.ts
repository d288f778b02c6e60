import * as z from 'zod';
import { PLAN_ELEMENTS, VOICE_KINDS } from '../data/index.ts';
import {
  advantage,
  aid,
  amount,
  askedQuestion,
  card,
  dealTerm,
  disc,
  faction,
  forceCount,
  freeText,
  group,
  leader,
  location,
  orders,
  plan,
  planValue,
  prediction,
  territory,
  troops,
} from './parts.ts';

function named<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

const groups = z.array(group).max(6);
const revival = { ...troops.shape, leader: disc.nullable().default(null) };
/** The ally's share of a price. Left out, it is whatever the player cannot pay alone. */
const fromAlly = amount.optional();
/** A Karama, or a worthless card in the hands of the advanced Bene Gesserit. */
const karamaCard = card.default('karama');

export const action = z.discriminatedUnion('type', [
  /** Declines, continues or says "done", wherever `choices.ask.mayPass` is true. */
  named('pass', {}),

  named('pickFaction', { faction }),
  named('predict', prediction.shape),
  named('pickTraitor', { leader }),
  named('placeForces', { groups }),
  named('placeAdvisor', { at: location }),

  named('dialStorm', { dial: amount }),
  named('weatherControl', { distance: amount }),
  named('familyAtomics', {}),
  named('stormLosses', { elite: forceCount }),

  named('placeWorm', { territory }),
  named('spareAlly', {}),
  named('offerAlliance', { to: faction }),
  named('withdrawOffer', { to: faction }),
  named('leaveAlliance', {}),
  named('ride', { from: groups, to: location }),

  named('claimCharity', {}),
  named('bid', { amount, fromAlly, karama: card.optional() }),
  named('takeCard', { card: karamaCard }),
  named('revive', revival),

  named('declare', { territories: z.array(territory).min(1).max(20) }),
  named('goNow', {}),
  named('ship', { to: location, ...troops.shape, fromAlly, karama: z.union([card, z.literal('offered')]).optional() }),
  named('crossShip', { from: groups, to: location, fromAlly }),
  named('returnForces', { from: groups, fromAlly }),
  named('flip', {}),
  named('accompany', { to: location }),
  /** `fighters` turns moving advisors into fighters. `thenHajr` keeps the turn open; only the second move spends the card. */
  named('move', { from: groups, to: location, fighters: z.boolean().optional(), thenHajr: z.boolean().optional() }),

  named('chooseBattle', { territory, opponent: faction }),
  named('voice', { play: z.boolean(), kind: z.enum(VOICE_KINDS) }),
  named('prescience', { element: z.enum(PLAN_ELEMENTS) }),
  named('foretell', { value: planValue }),
  named('plan', plan.shape),
  named('callTraitor', {}),
  named('settle', { losses: groups, discard: z.array(card).max(2).default([]) }),
  named('capture', {}),
  named('captive', { kill: z.boolean() }),

  named('answer', { yes: z.boolean() }),
  named('cancelKarama', {}),
  named('giveBack', { cards: z.array(card).max(8) }),

  // The rest need no decision: `choices.free` says which are open.
  named('hold', {}),
  named('unlock', {}),
  named('orders', orders.partial().shape),
  named('aid', aid.partial().shape),
  named('gift', { amount: amount.min(1) }),
  named('bribe', { to: faction, amount: amount.min(1) }),
  named('offerDeal', {
    to: faction,
    pay: amount.default(0),
    charge: amount.default(0),
    terms: z.array(dealTerm).max(4).default([]),
    text: freeText.default(''),
  }),
  named('acceptDeal', { id: amount }),
  /** Withdraws or declines an offer, or agrees to end a deal in force. */
  named('endDeal', { id: amount }),
  named('ghola', revival),
  named('truthtrance', { target: faction, question: askedQuestion }),
  named('block', { advantage, card: karamaCard }),
  named('offerKarama', { to: faction, card: karamaCard }),
  named('seePlan', { target: faction }),
  named('swapCards', { target: faction, count: z.int().min(1).max(8) }),
  named('imperialRevival', revival),
  named('stopShipment', { target: faction }),
  named('summonWorm', { territory }),
]);

export type Action = z.infer<typeof action>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
