import { type ReactNode, useState } from 'react';
import type { Seat } from '../../engine/game.ts';
import type { Timeline } from '../../engine/timeline.ts';
import { Button, Choice, Dialog, Field, PlayerName } from '../../kit/index.ts';
import { attempt } from '../components/Toasts.tsx';
import { openFork } from './forking.ts';

const LEVELS = [
  { value: 'easy', label: 'Easy' },
  { value: 'normal', label: 'Normal' },
  { value: 'hard', label: 'Hard' },
];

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
  const footer = (
    <>
      <Button busy={opening} onClick={() => open(null)}>
        Invite friends
      </Button>
      <Button tone="primary" busy={opening} onClick={() => open(level)}>
        Play against bots
      </Button>
    </>
  );
  return (
    <Dialog title={at === 0 ? 'Play from the start' : `Play on from move ${at}`} footer={footer} onClose={onClose}>
      <div className="fields">
        <p>
          A new, unrated table begins in this position. The dice are fresh, and cards that nobody had seen are shuffled
          again.
        </p>
        <Field label="Your seat" hint="Whose place you take.">
          <Choice label="Your seat" value={seat} options={seats} onChange={setSeat} />
        </Field>
        <Field label="Bots" hint="Each knows only what its seat has seen.">
          <Choice label="Bots" value={level} options={LEVELS} onChange={setLevel} />
        </Field>
      </div>
    </Dialog>
  );
}
