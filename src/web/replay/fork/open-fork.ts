import { navigate } from 'wouter/use-browser-location';
import { RoomConnection } from '../../../client/room-connection.ts';
import type { Seat } from '../../../engine/game.ts';
import { Refused } from '../../../engine/refused.ts';
import type { Timeline } from '../../../engine/timeline.ts';
import { t } from '../../../i18n/translate.ts';
import { roomForFork } from '../../../room/fork.ts';
import { client } from '../../api/client.ts';
import { connectTo, startWithBots } from '../../api/rooms.ts';
import { toast } from '../../components/Toasts.tsx';
import { storageIfAllowed } from '../../lib/storage.ts';
import { device } from '../../offline/device/worker.ts';
import { deviceOwner } from '../../offline/start-game.ts';
import { pathOf } from '../../offline/stored-rooms.ts';
import { ensureNamed } from '../../sign-in/NameForm.tsx';

const SETTINGS = { pace: 'normal', hints: true } as const;

interface Fork {
  timeline: Timeline;
  at: number;
  seat: Seat;
  /** The level that takes the other seats at once. Without one they stay free. */
  bots: string | null;
}

async function fillSeats(connection: RoomConnection, { timeline, seat, bots }: Fork): Promise<void> {
  try {
    await connection.send({ type: 'sit', seat });
    if (bots) await startWithBots(connection, timeline.file.seats - 1, bots);
  } finally {
    connection.close();
  }
}

async function openOnServer(fork: Fork): Promise<void> {
  if (!(await ensureNamed())) return;
  const { room } = await client.fork({ match: fork.timeline.file, at: fork.at, ...SETTINGS });
  await fillSeats(connectTo(room), fork);
  navigate(`/r/${room}`);
}

async function openOnDevice(fork: Fork): Promise<void> {
  const { game, file } = fork.timeline;
  const owner = deviceOwner();
  const { room } = await device.ask('open', 'device', owner, { ...roomForFork(game, file, fork.at), ...SETTINGS });
  await fillSeats(new RoomConnection(device.transport(room, owner), { keeper: storageIfAllowed() }), fork);
  navigate(pathOf('device', room));
}

/** Opens a table that goes on from a position, and goes to it. */
export async function openFork(fork: Fork): Promise<void> {
  try {
    await openOnServer(fork);
  } catch (error) {
    if (!(error instanceof Refused) || error.code !== 'unreachable') throw error;
    await openOnDevice(fork);
    toast(t('replay.forkOnDevice'));
  }
}
