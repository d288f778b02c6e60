import type { ReactNode } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { useOpening } from './opening.ts';

export function PlayButtons({ game }: { game: GameInfo }): ReactNode {
  const { opening, open } = useOpening(game);
  return (
    <>
      <Button
        tone="primary"
        busy={opening === 'friends'}
        onClick={() => open('friends')}
      >
        Open a table
      </Button>
      <Button busy={opening === 'bots'} onClick={() => open('bots')}>
        Play against bots
      </Button>
    </>
  );
}
