import { useEffect, useRef, useState } from 'react';
import type { RoomConnection } from '../../../client/room-connection.ts';
import { attempt } from '../../components/Toasts.tsx';
import { useMoveHold } from '../../upgrade/holds.ts';

export interface Acting {
  act(action: unknown): Promise<boolean>;
  pending: unknown;
}

/** Sends one action at a time. A double tap acts once, even when the host answers between its two halves. */
export function useActing(connection: RoomConnection): Acting {
  const [pending, setPending] = useState<unknown>(null);
  const holdUntil = useMoveHold(connection);
  const sending = useRef(false);
  const tap = useRef({ acted: false, echo: false });

  useEffect(() => {
    const note = (event: MouseEvent): void => {
      const current = { acted: false, echo: event.detail === 2 && tap.current.acted };
      tap.current = current;
      setTimeout(() => {
        current.echo = false;
      });
    };
    addEventListener('click', note, true);
    return () => removeEventListener('click', note, true);
  }, []);

  return {
    pending,
    async act(action) {
      if (sending.current || tap.current.echo) return false;
      sending.current = true;
      tap.current.acted = true;
      setPending(action);
      // A refusal is silent: a tone would tell the neighbours what this seat's secrets forbid.
      const accepted = await attempt(holdUntil(connection.act(action)));
      sending.current = false;
      setPending(null);
      return accepted;
    },
  };
}
