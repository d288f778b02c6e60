import { createContext, use, useState } from 'react';
import type { ScreenProps } from 'turnhall/kit';
import type { Faction, PlayerView, Treachery, View } from '../types/index.ts';

export type Props = ScreenProps<Treachery>;

export const ScreenContext = createContext<(Props & { drafts: Map<string, unknown> }) | null>(null);

export function useScreen(): Props & { drafts: Map<string, unknown> } {
  const screen = use(ScreenContext);
  if (!screen) throw new Error('This component must be inside the Treachery screen.');
  return screen;
}

/** Identifies what is happening now. An interrupted step has the same number when it resumes. */
export function stepNumber(view: View): number {
  return view.steps.at(-1)?.number ?? 0;
}

/** State for a half-made answer, which is kept when another player interrupts or a plan is unlocked. */
export function useDraft<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const { view, seat, drafts } = useScreen();
  // On a device that is passed round, the next player must not find the last one's plan.
  const key = `${seat}:${stepNumber(view)}:${name}`;
  const [value, setValue] = useState(drafts.has(key) ? (drafts.get(key) as Value) : initial);
  return [
    value,
    (next) => {
      drafts.set(key, next);
      setValue(next);
    },
  ];
}

export function playerOf(view: View, faction: Faction | null): PlayerView | undefined {
  return view.players.find((player) => player.faction === faction);
}

/** Pairs each item with a React key, where copies of one card share an id. */
export function keyed<Item extends string>(items: readonly Item[]): [key: string, item: Item][] {
  return items.map((item, index) => [`${item}-${index - items.indexOf(item)}`, item]);
}

/** The list with an item taken out if it was there, and put in if it was not. */
export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
