import { type ReactNode, useState } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button } from '../../../kit/index.ts';
import type { Person, Scene, SeatPicture } from '../../../protocol/scene.ts';
import { Panel } from '../../components/Page.tsx';
import { SeatCountField } from '../../components/SeatCountField.tsx';
import { listOfNames } from '../../lib/names.ts';
import { useRoom } from '../context/context.ts';
import { RoundTable, USUAL_BOT } from './RoundTable.tsx';
import { SeatDialog } from './SeatDialog.tsx';
import { useTableSettings } from './use-table-settings.ts';

const occupantKey = ({ person, name }: SeatPicture): string => person ?? `bot ${name}`;

export function Seats(): ReactNode {
  const { scene, game, isOwner, send } = useRoom();
  const [settings, change] = useTableSettings();
  // The dialog follows its occupant, who may be moved or leave while it is open.
  const [opened, setOpened] = useState<string | null>(null);
  const { seats } = scene.table;
  const mine = scene.seat;
  const openSeat = seats.findIndex((occupant) => occupantKey(occupant) === opened);
  if (opened !== null && openSeat < 0) setOpened(null);
  const open = (seat: number): void => setOpened(occupantKey(seats[seat]));
  const free = seats.flatMap((occupant, seat) => (occupant.free ? [seat] : []));
  const fill = (): void => {
    for (const seat of free) send({ type: 'seatBot', bot: USUAL_BOT, seat });
  };
  const fillButton = (
    <Button size="small" icon="bot" unavailable={free.length === 0 && t('setup.everySeatIsTaken')} onClick={fill}>
      {t('setup.fillWithBots')}
    </Button>
  );
  return (
    <Panel title={t('setup.seats')} className="seats-panel" aside={isOwner && fillButton}>
      {isOwner && <SeatCountField game={game} seats={settings.seats} onChange={(seats) => change({ seats })} />}
      <RoundTable onOpen={open} />
      {mine !== null && (
        <div className="th-row">
          <Button size="small" icon="person" onClick={() => open(mine)}>
            {t('avatar.change')}
          </Button>
          <Button
            size="small"
            tone="quiet"
            explain={t('setup.standUpAndWatch')}
            onClick={() => send({ type: 'clearSeat', seat: mine })}
          >
            {t('setup.standUp')}
          </Button>
        </div>
      )}
      <Unseated />
      {openSeat >= 0 && <SeatDialog seat={openSeat} onClose={() => setOpened(null)} />}
    </Panel>
  );
}

/** The guests in the room who find every seat taken. */
export function withoutSeat({ room, table: { seats } }: Scene): Person[] {
  if (seats.some(({ free }) => free)) return [];
  return room.people.filter(
    ({ id, present }) => present && id !== room.owner && seats.every(({ person }) => person !== id),
  );
}

/** Lists the people without a seat. One tap by the owner frees bots' seats for them, and then adds seats. */
function Unseated(): ReactNode {
  const { scene, game, isOwner, send } = useRoom();
  const { seats } = scene.table;
  const others = withoutSeat(scene);
  if (others.length === 0) return null;

  const bots = seats.flatMap(({ bot }, seat) => (bot ? [seat] : [])).slice(-others.length);
  const wanted = Math.min(game.seats.max, seats.length + others.length - bots.length);
  const makeRoom = async (): Promise<void> => {
    for (const seat of bots) await send({ type: 'clearSeat', seat });
    if (wanted > seats.length) await send({ type: 'configure', settings: { seats: wanted } });
  };
  const full = bots.length === 0 && wanted === seats.length;
  return (
    <div className="unseated">
      <p role="status">{t('setup.noSeatFor', { people: listOfNames(others.map(({ name }) => name)) })}</p>
      {isOwner && (
        <Button
          size="small"
          tone="primary"
          unavailable={full && t('setup.maxSeats', { game: game.name, count: wanted })}
          onClick={makeRoom}
        >
          {t('setup.makeRoom')}
        </Button>
      )}
    </div>
  );
}
