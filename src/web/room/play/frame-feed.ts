import { useEffect, useMemo } from 'react';
import type { RoomConnection } from '../../../client/room-connection.ts';
import type { Frame } from '../../../kit/frame-types.ts';
import type { FrameFeed } from '../../../kit/frames/use-frames.ts';

/** More updates than this between two renders are too many to play. */
const KEPT = 32;

/** Records each update from a connection, for the table's queue of frames. */
export function useFrameFeed(connection: RoomConnection): FrameFeed {
  const { record, feed } = useMemo(() => {
    let recent: Frame[] = [];
    return {
      record(): void {
        const { scene, events } = connection.state;
        if (scene?.play) recent = [...recent.slice(1 - KEPT), { ...scene.play, events }];
      },
      feed: {
        recent: () => recent,
        timeLeft(): number | null {
          const { scene } = connection.state;
          const deadline = scene?.deadlines.find(({ seat }) => seat === scene.seat);
          // A window's deadline is no clock: the game says how soon a window must be shown.
          const runs = deadline && scene?.table.pausedAt === null && !scene.play?.decisions[0]?.window;
          return runs ? deadline.at - connection.now() : null;
        },
      },
    };
  }, [connection]);

  useEffect(() => {
    record();
    return connection.subscribe(record);
  }, [connection, record]);
  return feed;
}
