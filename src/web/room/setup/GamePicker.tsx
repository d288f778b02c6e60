import type { ReactNode } from 'react';
import type { GameManifest } from '../../../protocol/manifest.ts';
import { GameChooser } from '../../components/GameChooser.tsx';
import { useRoom } from '../context/context.ts';

interface GamePickerProps {
  title: string;
  onPick(game: string): Promise<boolean>;
  onClose(): void;
}

/** The games other than the one on the table, those that seat everybody first. */
export function GamePicker({ onPick, ...dialog }: GamePickerProps): ReactNode {
  const { games, game: current, scene } = useRoom();
  const people = scene.room.people.filter(({ present }) => present).length;
  const tooSmall = ({ seats }: GameManifest): number => Number(seats.max < people);
  const others = games.filter((game) => game !== current).sort((a, b) => tooSmall(a) - tooSmall(b));
  return <GameChooser {...dialog} games={others} people={people} onPick={({ id }) => onPick(id)} />;
}
