import { type ReactElement, type ReactNode, useState } from 'react';
import { Button, Counter, Dialog, useCompact } from 'turnhall/kit';
import { sizeOf } from '../../rules/helpers.ts';
import type { PlayerView } from '../../types/index.ts';
import { FactionName, Sign } from '../art/Marks.tsx';
import { useScreen } from '../context.ts';
import { FactionSheet } from '../help/FactionSheet.tsx';
import { rich, t } from '../text.ts';
import { LeaderRow } from './Leaders.tsx';
import { Secrets } from './Secrets.tsx';

/** My spice, reserves, cards and traitors. A phone keeps the last two a tap away. */
export function Shield({ player }: { player: PlayerView }): ReactNode {
  const { view } = useScreen();
  const compact = useCompact();
  const [open, setOpen] = useState(false);
  const [spice, count] = [player.spice ?? 0, sizeOf(player.reserves)];
  const ticking = (value: number) => (): ReactElement => (
    <b>
      <Counter value={value} />
    </b>
  );
  return (
    <div className="treachery-shield" data-anchor={`my-cards:${player.faction}`}>
      <div className="treachery-purse">
        <Button
          size="small"
          aria-haspopup="dialog"
          explain={t('shield.behindYourShield')}
          onClick={() => setOpen(true)}
        >
          {compact ? t('shield.myCards', { handSize: player.handSize }) : <FactionName faction={player.faction} />}
        </Button>
        <span data-anchor={`my-spice:${player.faction}`}>
          {rich('shield.spice', { icon: <Sign name="spice" />, spice, ticking: ticking(spice) })}
        </span>
        <span>{rich('shield.inReserve', { icon: <Sign name="reserves" />, count, ticking: ticking(count) })}</span>
      </div>
      {!compact && <Secrets player={player} />}
      {open && (
        <Dialog title={t('shield.behindMyShield')} onClose={() => setOpen(false)}>
          <div className="th-stack">
            <Secrets player={player} />
            <LeaderRow faction={player.faction} />
            <FactionSheet faction={player.faction} advanced={view.options.advanced} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
