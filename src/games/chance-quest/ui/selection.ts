import { useEffect, useMemo, useRef, useState } from 'react';
import { playSound, type ScreenProps, useFrame } from 'turnhall/kit';
import type { Quest } from '../rules/types.ts';
import { type Order, ordersFrom } from './orders.ts';

/** The player's half-made move. */
export interface Selection {
  /** The stacks that can move. */
  stacks: ReadonlySet<number>;
  picked: number | null;
  orders: ReadonlyMap<number, Order>;
  /** An attack that shows its chance and waits for a second tap. */
  aimed: Order | null;
  tap(id: number): void;
  attack(): void;
  /** Calls off the aimed attack, or else puts the stack down. */
  back(): void;
}

/** Less than this between two taps on an enemy is a double tap, which must not skip the odds. */
const DOUBLE_TAP_MS = 350;

export function useSelection({ view, choices, act }: ScreenProps<Quest>): Selection {
  const turn = `${view.round} ${view.toMove}`;
  const [held, setHeld] = useState<{ turn: string; from: number; aim?: number } | null>(null);
  const { caughtUp } = useFrame<Quest>();
  const latestAct = useRef(act);
  const marching = useRef(false);
  const lastTap = useRef<{ turn: string; id: number; at: number } | null>(null);
  useEffect(() => {
    latestAct.current = act;
  });

  const stacks = new Set(choices?.moves.map(({ from }) => from));
  const picked = held?.turn === turn && stacks.has(held.from) ? held.from : null;
  const orders = useMemo(() => (picked === null ? new Map<number, Order>() : ordersFrom(view, picked)), [view, picked]);
  const aimed = orders.get(held?.aim ?? 0) ?? null;

  const carryOut = async ({ steps }: Order): Promise<void> => {
    if (marching.current) return;
    marching.current = true;
    try {
      for (const step of steps) {
        if (!(await latestAct.current({ type: 'move', ...step }))) break;
        // The stack stays selected, so that a march goes on with one tap for each territory.
        setHeld({ turn, from: step.to });
        if (step !== steps.at(-1)) await caughtUp();
      }
    } finally {
      marching.current = false;
    }
  };

  const tap = (id: number): void => {
    const last = lastTap.current;
    const double = last?.turn === turn && last.id === id && performance.now() - last.at < DOUBLE_TAP_MS;
    lastTap.current = { turn, id, at: performance.now() };
    if (double || marching.current) return;
    const order = orders.get(id);
    if (order && (order.chance === null || order === aimed)) {
      void carryOut(order);
      return;
    }
    playSound('tap');
    if (order) setHeld({ turn, from: order.steps[0].from, aim: id });
    else setHeld(id === picked ? null : { turn, from: id });
  };

  return {
    stacks,
    picked,
    orders,
    aimed,
    tap,
    attack() {
      lastTap.current = null;
      if (aimed) void carryOut(aimed);
    },
    back: () => setHeld(aimed && picked !== null ? { turn, from: picked } : null),
  };
}
