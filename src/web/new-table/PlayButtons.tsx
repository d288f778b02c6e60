import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { GameInfo } from '../../engine/game.ts';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { attempt } from '../components/Toasts.tsx';
import { joinQueue } from '../matchmaking/queueing.ts';
import { BotGameDialog } from './BotGameDialog.tsx';
import { useOpenTable } from './open-table.ts';

export function PlayButtons({ game }: { game: GameInfo }): ReactNode {
  const { opening, open } = useOpenTable(game);
  const [choosing, setChoosing] = useState(false);
  const start = (): void => {
    setChoosing(false);
    open('bots');
  };
  return (
    <>
      <Button tone="primary" busy={opening === 'friends'} onClick={() => open('friends')}>
        {t('newTable.open')}
      </Button>
      <Button busy={opening === 'bots'} onClick={() => setChoosing(true)}>
        {t('newTable.againstBots')}
      </Button>
      {choosing && <BotGameDialog game={game} onStart={start} onClose={() => setChoosing(false)} />}
    </>
  );
}

/** Joins the game's queue, and waits in the lobby. */
export function FindPlayers({ game }: { game: GameInfo }): ReactNode {
  const find = async (): Promise<void> => {
    if (await joinQueue(game.id)) navigate('/lobby');
  };
  return (
    <Button explain={t('newTable.findPlayersHint')} onClick={() => attempt(find())}>
      {t('queue.findPlayers')}
    </Button>
  );
}
