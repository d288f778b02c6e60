import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button, Choice, Dialog } from '../../../kit/index.ts';
import type { AvatarId } from '../../../protocol/avatars.ts';
import type { CommandInput } from '../../../protocol/commands.ts';
import { avatarsOf } from '../../avatars/Avatar.tsx';
import { AvatarPicker } from '../../avatars/AvatarPicker.tsx';
import { rememberedAvatar } from '../../avatars/remembered-avatar.ts';
import { useRoom } from '../context/context.ts';

/** What can be changed about a taken seat: its avatar or its bot's level, and by the owner its place. */
export function SeatDialog({ seat, onClose }: { seat: number; onClose(): void }): ReactNode {
  const { scene, game, isOwner, send, shared } = useRoom();
  const { seats } = scene.table;
  const { name, person, bot } = seats[seat];
  const mine = seat === scene.seat;
  const run = (command: CommandInput): void => {
    onClose();
    send(command);
  };
  const pick = (avatar: AvatarId): void => {
    if (mine) rememberedAvatar.set(avatar);
    run({ type: 'setAvatar', avatar, seat });
  };
  const moveBy = (step: number): void =>
    run({ type: 'swapSeats', seats: [seat, (seat + step + seats.length) % seats.length] });
  return (
    <Dialog title={name} onClose={onClose}>
      <div className="th-stack">
        {person !== null && (mine || shared) && (
          <AvatarPicker value={avatarsOf(scene.room.people).get(person)} onPick={pick} />
        )}
        {bot && isOwner && (
          <Choice
            label={t('setup.levelOf', { name })}
            value={bot}
            options={game.bots.map((level) => ({ value: level, label: t('setup.botLevel', { level }) }))}
            onChange={(level) => send({ type: 'seatBot', bot: level, seat })}
          />
        )}
        {isOwner && (
          <div className="th-row">
            <Button icon="back" onClick={() => moveBy(-1)}>
              {t('setup.moveEarlier')}
            </Button>
            <Button icon="next" onClick={() => moveBy(1)}>
              {t('setup.moveLater')}
            </Button>
            {!mine && (
              <Button icon="close" onClick={() => run({ type: 'clearSeat', seat })}>
                {t('setup.freeThisSeat')}
              </Button>
            )}
          </div>
        )}
      </div>
    </Dialog>
  );
}
