import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import { Field } from '../../kit/controls/Switch.tsx';
import { BOT_LEVELS, lastBotGame, rememberBotGame } from '../components/bot-game.ts';
import { PaceField } from '../components/PaceField.tsx';
import { SeatCountField } from '../components/SeatCountField.tsx';

interface BotGameDialogProps {
  game: GameInfo;
  /** Called once the choice is remembered. */
  onStart(): void;
  onClose(): void;
}

/** The one step before a game against bots, filled in as it was last time. */
export function BotGameDialog({ game, onStart, onClose }: BotGameDialogProps): ReactNode {
  const [choice, setChoice] = useState(() => lastBotGame(game));
  const footer = useRef<HTMLDivElement>(null);
  // Enter then starts the game. React's `autoFocus` comes too early, before the dialog is open.
  useEffect(() => footer.current?.querySelector('button')?.focus(), []);
  const start = (): void => {
    rememberBotGame(game, choice);
    onStart();
  };
  const levels = BOT_LEVELS.map((level) => ({ value: level, label: t('newTable.level', { level }) }));
  return (
    <Dialog
      title={t('newTable.botsTitle', { game: game.name })}
      onClose={onClose}
      footer={
        <div ref={footer} style={{ display: 'contents' }}>
          <Button tone="primary" icon="play" onClick={start}>
            {t('setup.startGame')}
          </Button>
        </div>
      }
    >
      <div className="th-stack">
        <Field label={t('newTable.levelLabel')}>
          <Choice
            label={t('newTable.levelLabel')}
            value={choice.level}
            options={levels}
            onChange={(level) => setChoice({ ...choice, level })}
          />
        </Field>
        <PaceField pace={choice.pace} onChange={(pace) => setChoice({ ...choice, pace })} />
        <SeatCountField game={game} seats={choice.seats} onChange={(seats) => setChoice({ ...choice, seats })} />
      </div>
    </Dialog>
  );
}
