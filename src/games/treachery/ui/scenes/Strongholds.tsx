import type { ReactNode } from 'react';
import { useCompact } from 'turnhall/kit';
import { STRONGHOLDS } from '../../data/index.ts';
import { FactionName } from '../art/Marks.tsx';
import { useScreen } from '../context.ts';
import { t } from '../text.ts';

/** Who is in each stronghold. A phone has no room for it. */
export function Strongholds(): ReactNode {
  const { view } = useScreen();
  if (useCompact()) return null;
  return (
    <section className="treachery-scene treachery-standing" aria-label={t('standing.strongholds')}>
      <h2>{t('standing.strongholds')}</h2>
      {STRONGHOLDS.map((territory) => {
        const occupiers = view.stacks.filter((stack) => stack.territory === territory && !stack.advisors);
        return (
          <p key={territory}>
            <span>{t(`territory.${territory}`)}</span>
            {occupiers.map(({ faction }) => (
              <FactionName key={faction} faction={faction} />
            ))}
            {occupiers.length === 0 && <i>{t('standing.empty')}</i>}
          </p>
        );
      })}
      <small>{t('standing.goal', { seats: view.seats })}</small>
    </section>
  );
}
