import { useEffect, useRef, useState } from 'react';
import type { RoomConnection } from '../../../client/room-connection.ts';
import { attempt } from '../../components/Toasts.tsx';
import { useMoveHold } from '../../upgrade/holds.ts';

export interface ActionSender {
  act(action: unknown): Promise<boolean>;
  pending: unknown;
}

/** Sends one action at a time. A double tap acts once, even when the host answers between its two halves. */
export function useSendAction(connection: RoomConnection): ActionSender {
  const [pending, setPending] = useState<unknown>(null);
  const holdUntil = useMoveHold(connection);
  const sending = useRef(false);
  const tap = useRef({ acted: false, isRepeat: false });

  useEffect(() => {
    const note = (event: MouseEvent): void => {
      const current = { acted: false, isRepeat: event.detail === 2 && tap.current.acted };
      tap.current = current;
      setTimeout(() => {
        current.isRepeat = false;
      });
    };
    addEventListener('click', note, true);
    return () => removeEventListener('click', note, true);
  }, []);

  return {
    pending,
    async act(action) {
      if (sending.current || tap.current.isRepeat) return false;
      sending.current = true;
      tap.current.acted = true;
      setPending(action);
      // A refusal makes no sound, since that could give this seat's secrets away to people nearby.
      const accepted = await attempt(holdUntil(connection.act(action)));
      sending.current = false;
      setPending(null);
      return accepted;
    },
  };
}
