import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button, Choice, classes, Field, Icon } from '../../../kit/index.ts';
import type { Person, Scene, SeatPicture } from '../../../protocol/scene.ts';
import { Panel } from '../../components/Page.tsx';
import { listOfNames } from '../../lib/names.ts';
import { useRoom } from '../context/context.ts';
import { useSeatRequest } from '../context/seat-request.ts';
import { useTableSettings } from './use-table-settings.ts';

const USUAL_BOT = 'normal';

export function Seats(): ReactNode {
  const { scene, isOwner, send } = useRoom();
  const seats = [...scene.table.seats.entries()];
  const free = seats.filter(([, occupant]) => occupant.free);
  const fill = (): void => {
    for (const [seat] of free) send({ type: 'seatBot', bot: USUAL_BOT, seat });
  };
  const fillButton = (
    <Button size="small" icon="bot" unavailable={free.length === 0 && t('setup.everySeatIsTaken')} onClick={fill}>
      {t('setup.fillWithBots')}
    </Button>
  );
  return (
    <Panel title={t('setup.seats')} aside={isOwner && fillButton}>
      {isOwner && <SeatCount />}
      <ol className="seats">
        {seats.map(([seat, occupant]) => (
          <li key={seat} className={classes('seat', occupant.free && 'is-free')}>
            <span className="seat-number">{seat + 1}</span>
            {occupant.free ? <FreeSeat seat={seat} /> : <TakenSeat seat={seat} occupant={occupant} />}
          </li>
        ))}
      </ol>
      <Unseated />
    </Panel>
  );
}

function SeatCount(): ReactNode {
  const { min, max } = useRoom().game.seats;
  const [settings, change] = useTableSettings();
  if (min === max) return null;
  const counts = Array.from({ length: max - min + 1 }, (_, step) => ({ value: min + step, label: min + step }));
  return (
    <Field label={t('setup.players')} hint={t('setup.peopleAndBotsTogether')}>
      <Choice
        label={t('setup.players')}
        value={settings.seats}
        options={counts}
        onChange={(seats) => change({ seats })}
      />
    </Field>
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

function FreeSeat({ seat }: { seat: number }): ReactNode {
  const { scene, isOwner, send } = useRoom();
  const requestSeat = useSeatRequest();
  return (
    <>
      <span className="seat-name">{t('setup.empty')}</span>
      <Button
        size="small"
        tone={scene.seat === null ? 'primary' : 'quiet'}
        onClick={() => requestSeat({ type: 'sit', seat })}
      >
        {t('setup.sitHere')}
      </Button>
      {isOwner && (
        <Button size="small" onClick={() => send({ type: 'seatBot', bot: USUAL_BOT, seat })}>
          {t('setup.addBot')}
        </Button>
      )}
    </>
  );
}

function TakenSeat({ seat, occupant }: { seat: number; occupant: SeatPicture }): ReactNode {
  const { scene, game, isOwner, send } = useRoom();
  const { name, bot, away, program } = occupant;
  const mine = seat === scene.seat;
  return (
    <>
      <span className="seat-name">
        <Icon name={bot || program ? 'bot' : 'person'} />
        <bdi>{name}</bdi>
        {mine && <span className="th-mark">{t('setup.you')}</span>}
        {away && <span className="th-mark">{t('setup.away')}</span>}
        {bot && !isOwner && <span className="th-mark">{t('setup.botMark', { level: bot })}</span>}
      </span>
      {bot && isOwner && (
        <select
          className="th-input"
          aria-label={t('setup.levelOf', { name })}
          value={bot}
          onChange={(event) => send({ type: 'seatBot', bot: event.target.value, seat })}
        >
          {game.bots.map((level) => (
            <option key={level} value={level}>
              {t('setup.botLevel', { level })}
            </option>
          ))}
        </select>
      )}
      {isOwner && (
        <Button
          tone="quiet"
          size="small"
          icon="up"
          aria-label={t('setup.moveNameUp', { name })}
          explain={t('setup.moveUp')}
          unavailable={seat === 0 && t('setup.thisIsFirstSeat')}
          onClick={() => send({ type: 'swapSeats', seats: [seat, seat - 1] })}
        />
      )}
      {(isOwner || mine) && (
        <Button
          tone="quiet"
          size="small"
          icon="close"
          aria-label={mine ? t('setup.standUp') : t('setup.freeSeatOf', { name })}
          explain={mine ? t('setup.standUpAndWatch') : t('setup.freeThisSeat')}
          onClick={() => send({ type: 'clearSeat', seat })}
        />
      )}
    </>
  );
}
