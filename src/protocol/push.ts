import * as z from 'zod';

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

const hour = z.int().min(0).max(23);

/** A browser's `PushSubscription`, with the hours in which its owner wants no notice. */
export const pushSubscriptionSchema = z.object({
  endpoint: z
    .url()
    .max(2_000)
    .regex(/^[!-~]+$/),
  keys: z.object({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}={0,2}$/) }),
  quiet: z
    .object({ from: hour, until: hour, timeZone: z.string().max(64).refine(isTimeZone, 'unknown time zone') })
    .nullable(),
});
export type PushRequest = z.infer<typeof pushSubscriptionSchema>;

export const pushStateSchema = z.object({ publicKey: z.string(), subscription: pushSubscriptionSchema.nullable() });

/** All that a push says. */
export interface TurnNotice {
  game: string;
  path: string;
}
