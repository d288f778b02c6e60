import type { ReactNode } from 'react';
import { GameChooser } from '../site/GameChooser.tsx';
import { useRoom } from './context.ts';

interface GamePickerProps {
  title: string;
  onPick(game: string): Promise<boolean>;
  onClose(): void;
}

/** The games other than the one on the table. */
export function GamePicker({ onPick, ...dialog }: GamePickerProps): ReactNode {
  const { games, game: current } = useRoom();
  return <GameChooser {...dialog} games={games.filter((game) => game !== current)} onPick={({ id }) => onPick(id)} />;
}
