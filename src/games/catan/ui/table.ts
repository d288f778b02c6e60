import { useState } from 'react';
import { plainText, type ScreenProps } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import { type Counts, noCards, toCounts } from '../rules/components/cards.ts';
import type { Action, ActionOf } from '../rules/directives/actions.ts';
import type { Catan } from '../rules/state/types.ts';
import type { PlayerView, View } from '../rules/state/view-schema.ts';
import { words } from '../words/index.ts';

/** All that the screen is given. */
export type Table = ScreenProps<Catan>;

export function myself({ seat, view }: Table): PlayerView | null {
  return seat === null ? null : view.players[seat];
}

export function myHand(table: Table): Counts {
  const hand = myself(table)?.hand;
  return hand ? toCounts(hand) : noCards();
}

/** The seats by their points, the winner first. */
export function standingsOf({ players, winner }: View): Seat[] {
  const rank = (seat: Seat): number => (seat === winner ? Number.MAX_SAFE_INTEGER : players[seat].points.total);
  return [...players.keys()].sort((a, b) => rank(b) - rank(a));
}

export function offered<Type extends Action['type']>({ choices }: Table, type: Type): ActionOf<Type>[] {
  return (choices?.actions ?? []).filter((action): action is ActionOf<Type> => action.type === type);
}

/** Why I cannot do a thing now, as a sentence, or null if I can. */
export function whyNot({ view, players }: Table, what: keyof NonNullable<View['obstacles']>): string | null {
  const obstacle = view.obstacles?.[what];
  const names = players.map(({ name }) => name);
  return obstacle ? plainText(words.refusal(obstacle), names) : null;
}

/** State for a half-made choice. It survives other people's moves, and resets when `scope` changes. */
export function useStateFor<Value>(scope: unknown, initial: Value): [Value, (value: Value) => void] {
  const [kept, keep] = useState({ scope, value: initial });
  if (kept.scope !== scope) keep({ scope, value: initial });
  return [kept.scope === scope ? kept.value : initial, (value) => keep({ scope, value })];
}
