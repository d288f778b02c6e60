import type { ReactNode } from 'react';
import { useCompact } from 'turnhall/kit';
import { TreacheryCard } from '../art/Cards.tsx';
import { FactionName } from '../art/Marks.tsx';
import { keyed, useScreen } from '../context.ts';
import { t } from '../text.ts';

/** Everybody's cards, for a viewer with no seat who may see them. A phone has them in the Ledger alone. */
export function OpenShields(): ReactNode {
  const { players } = useScreen().view;
  if (useCompact() || players.some(({ hand }) => !hand)) return null;
  return (
    <section className="treachery-open-shields" aria-label={t('openShields.behindShields')}>
      {players.map(({ faction, hand }) => (
        <div key={faction}>
          <FactionName faction={faction} />
          <div className="treachery-cards">
            {keyed(hand ?? []).map(([key, card]) => (
              <TreacheryCard key={key} card={card} />
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}
