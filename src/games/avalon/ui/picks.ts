import { useState } from 'react';
import type { Seat } from 'turnhall/sdk';
import type { Choices } from '../rules/types.ts';

/** The seats that the player has tapped, before confirming. */
export interface Picks {
  targets: readonly Seat[];
  wanted: number;
  seats: Seat[];
  toggle(seat: Seat): void;
}

/** Picks belong to one decision. One too many replaces the oldest. */
export function usePicks(choices: Choices | null, decision: string | undefined): Picks {
  const [made, setMade] = useState<{ decision?: string; seats: Seat[] }>({ seats: [] });
  if (made.decision !== decision) setMade({ decision, seats: [] });
  const wanted = choices?.type === 'propose' ? choices.size : 1;
  return {
    targets: choices && 'targets' in choices ? choices.targets : [],
    wanted,
    seats: made.seats,
    toggle: (seat) =>
      setMade(({ seats }) => ({
        decision,
        seats: seats.includes(seat) ? seats.filter((other) => other !== seat) : [...seats, seat].slice(-wanted),
      })),
  };
}
