import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { GameInfo } from '../../engine/game.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { attempt } from '../components/Toasts.tsx';
import { joinQueue } from '../matchmaking/queueing.ts';
import { useOpening } from './open-table.ts';

export function PlayButtons({ game }: { game: GameInfo }): ReactNode {
  const { opening, open } = useOpening(game);
  return (
    <>
      <Button tone="primary" busy={opening === 'friends'} onClick={() => open('friends')}>
        Open a table
      </Button>
      <Button busy={opening === 'bots'} onClick={() => open('bots')}>
        Play against bots
      </Button>
    </>
  );
}

/** Joins the game's queue, and waits in the lobby. */
export function FindPlayers({ game }: { game: GameInfo }): ReactNode {
  const find = async (): Promise<void> => {
    if (await joinQueue(game.id)) navigate('/lobby');
  };
  return (
    <Button icon="person" explain="A rated match with whoever else is waiting" onClick={() => attempt(find())}>
      Find players
    </Button>
  );
}
