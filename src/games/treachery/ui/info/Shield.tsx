import { type ReactNode, useState } from 'react';
import { Button, Dialog, useCompact } from 'turnhall/kit';
import { sizeOf } from '../../rules/helpers.ts';
import type { PlayerView } from '../../types/index.ts';
import { FactionMark, FactionName, Sign } from '../art/Marks.tsx';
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
  return (
    <div className="treachery-shield">
      <div className="treachery-purse">
        <Button
          size="small"
          aria-haspopup="dialog"
          explain={t('shield.behindYourShield')}
          onClick={() => setOpen(true)}
        >
          {compact ? (
            <>
              <FactionMark faction={player.faction} /> {t('shield.myCards', { handSize: player.handSize })}
            </>
          ) : (
            <FactionName faction={player.faction} />
          )}
        </Button>
        <span>{rich('shield.spice', { icon: <Sign name="spice" />, spice: player.spice ?? 0 })}</span>
        <span>{rich('shield.inReserve', { icon: <Sign name="reserves" />, count: sizeOf(player.reserves) })}</span>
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
