// What this browser keeps of a player's orders and habits.
import { stored } from 'turnhall/kit';
import * as z from 'zod';
import { LONGEST_MS, ordersSchema, TIMES_KEPT, USUAL_TIMES } from './orders.ts';

export const MATCHES_KEPT = 30;

const times = z.array(z.number().min(0).max(LONGEST_MS)).min(1).max(TIMES_KEPT).catch(USUAL_TIMES);
const matches = z.array(z.object({ match: z.string(), orders: ordersSchema })).max(MATCHES_KEPT);

export const savedOrders = stored('catan.orders', matches.catch([]).parse);
/** How long the player lately took to say no by hand. */
export const savedTimes = {
  answer: stored('catan.answerTimes', times.parse),
  specialBuild: stored('catan.slotTimes', times.parse),
};
export const keysAreOn = stored('catan.keys', (found) => found !== false);
