import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useFrame, useStored } from 'turnhall/kit';
import type { Table } from '../table.ts';
import { canDoMore, type DueOrder, delayOf, dueOrder, NO_ORDERS, type Orders, withTime } from './orders.ts';
import { MATCHES_KEPT, savedOrders, savedTimes } from './saved.ts';

export interface StandingOrders {
  orders: Orders;
  change(changes: Partial<Orders>): void;
  /** The order that is about to answer the open decision, which the screen then does not ask. */
  due: DueOrder | null;
  /** The table's `act`, which also times the player's own refusals. */
  act: Table['act'];
}

/** Keeps this seat's orders, and plays them. */
export function useOrders(table: Table): StandingOrders {
  const { seat, players, decisions, pending } = table;
  const match = `${table.matchId} ${seat}`;
  const saved = useStored(savedOrders);
  const orders = saved.find((entry) => entry.match === match)?.orders ?? NO_ORDERS;
  const [failed, setFailed] = useState<string>();
  const sent = useRef<string>(undefined);
  const askedAt = useRef(0);

  const id = decisions[0]?.id;
  // Acting would take the seat back from a bot that stands in.
  const due = seat === null || players[seat].bot || id === failed ? null : dueOrder(table, orders);
  const { behind } = useFrame();
  const open = behind || pending !== null ? undefined : id;
  useEffect(() => {
    if (open) askedAt.current = performance.now();
  }, [open]);

  const play = useEffectEvent(async () => {
    if (!due || sent.current === id) return;
    sent.current = id;
    if (!(await table.act(due.action))) setFailed(id);
  });
  const delay = useEffectEvent(() => {
    const people = [...players.keys()].filter((other) => other !== seat && !players[other].bot);
    return due ? delayOf(due, people, savedTimes[due.kind].get(), Math.random) : 0;
  });
  const toAnswer = due && open;
  useEffect(() => {
    if (!toAnswer) return;
    const timer = setTimeout(() => play(), delay());
    return () => clearTimeout(timer);
  }, [toAnswer]);

  return {
    orders,
    due,
    change(changes) {
      const others = saved.filter((entry) => entry.match !== match);
      savedOrders.set([{ match, orders: { ...orders, ...changes } }, ...others].slice(0, MATCHES_KEPT));
    },
    act(action) {
      const kind = decisions[0]?.kind;
      const saysNo = action.type === 'rejectTrade' || action.type === 'endTurn';
      if (open && saysNo && canDoMore(table) && (kind === 'answer' || kind === 'specialBuild'))
        savedTimes[kind].set(withTime(savedTimes[kind].get(), performance.now() - askedAt.current));
      return table.act(action);
    },
  };
}
