import { useState } from 'react';
import type { ScreenProps } from 'turnhall/kit';
import { plainText } from 'turnhall/sdk';
import type { Action, ActionOf } from '../rules/actions.ts';
import { type Counts, noCards, toCounts } from '../rules/cards.ts';
import type { PlayerView, View } from '../rules/view-schema.ts';
import type { Catan } from '../types.ts';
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

export function offered<Type extends Action['type']>({ choices }: Table, type: Type): ActionOf<Type>[] {
  return (choices?.actions ?? []).filter((action): action is ActionOf<Type> => action.type === type);
}

/** Why I cannot do a thing now, as a sentence, or null if I can. */
export function whyNot({ view, players }: Table, what: keyof NonNullable<View['obstacles']>): string | null {
  const obstacle = view.obstacles?.[what];
  return obstacle
    ? plainText(
        words.refusal(obstacle),
        players.map(({ name }) => name),
      )
    : null;
}

/** State for a half-made choice. It outlasts other people's moves, and starts afresh when `scope` changes. */
export function useStateFor<Value>(scope: unknown, initial: Value): [Value, (value: Value) => void] {
  const [kept, keep] = useState({ scope, value: initial });
  if (kept.scope !== scope) keep({ scope, value: initial });
  return [kept.scope === scope ? kept.value : initial, (value) => keep({ scope, value })];
}
