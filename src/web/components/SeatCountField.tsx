import type { ReactNode } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import { t } from '../../i18n/translate.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Field } from '../../kit/controls/Switch.tsx';

interface SeatCountFieldProps {
  game: GameInfo;
  seats: number;
  onChange(seats: number): void;
}

export function SeatCountField({ game, seats, onChange }: SeatCountFieldProps): ReactNode {
  const { min, max } = game.seats;
  if (min === max) return null;
  const counts = Array.from({ length: max - min + 1 }, (_, step) => ({ value: min + step, label: min + step }));
  return (
    <Field label={t('setup.players')} hint={t('setup.peopleAndBotsTogether')}>
      <Choice label={t('setup.players')} value={seats} options={counts} onChange={onChange} />
    </Field>
  );
}
