import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import type { Timeline } from '../../../engine/timeline.ts';
import { t } from '../../../i18n/translate.ts';
import { Button, Choice, Dialog, Field, PlayerName } from '../../../kit/index.ts';
import { attempt } from '../../components/Toasts.tsx';
import { openFork } from './open-fork.ts';

const LEVELS = ['easy', 'normal', 'hard'] as const;

interface ForkDialogProps {
  timeline: Timeline;
  at: number;
  /** The seat that is offered first. */
  seat: Seat;
  onClose(): void;
}

export function ForkDialog({ timeline, at, seat: offered, onClose }: ForkDialogProps): ReactNode {
  const [seat, setSeat] = useState(offered);
  const [level, setLevel] = useState('normal');
  const [opening, setOpening] = useState(false);
  const open = async (bots: string | null): Promise<void> => {
    setOpening(true);
    await attempt(openFork({ timeline, at, seat, bots }));
    setOpening(false);
  };
  const seats = Array.from({ length: timeline.file.seats }, (_, value) => ({
    value,
    label: <PlayerName seat={value} />,
  }));
  const levels = LEVELS.map((value) => ({ value, label: t(`replay.level.${value}`) }));
  const footer = (
    <>
      <Button busy={opening} onClick={() => open(null)}>
        {t('replay.inviteFriends')}
      </Button>
      <Button tone="primary" busy={opening} onClick={() => open(level)}>
        {t('replay.playAgainstBots')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={at === 0 ? t('replay.playFromStart') : t('replay.forkTitle', { at })}
      footer={footer}
      onClose={onClose}
    >
      <div className="fields">
        <p>{t('replay.forkExplanation')}</p>
        <Field label={t('replay.yourSeat')} hint={t('replay.whosePlaceYouTake')}>
          <Choice label={t('replay.yourSeat')} value={seat} options={seats} onChange={setSeat} />
        </Field>
        <Field label={t('replay.bots')} hint={t('replay.forkBotsHint')}>
          <Choice label={t('replay.bots')} value={level} options={levels} onChange={setLevel} />
        </Field>
      </div>
    </Dialog>
  );
}
