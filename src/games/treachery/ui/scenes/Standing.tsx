import type { ReactNode } from 'react';
import { useCompact } from 'turnhall/kit';
import { STRONGHOLDS, TERRITORIES } from '../../data/index.ts';
import { FactionName } from '../art/Marks.tsx';
import { useScreen } from '../context.ts';

/** Who is in each stronghold. A phone has no room for it. */
export function Standing(): ReactNode {
  const { view } = useScreen();
  if (useCompact()) return null;
  return (
    <section className="treachery-scene treachery-standing" aria-label="Strongholds">
      <h2>Strongholds</h2>
      {STRONGHOLDS.map((territory) => {
        const occupiers = view.stacks.filter((stack) => stack.territory === territory && !stack.advisors);
        return (
          <p key={territory}>
            <span>{TERRITORIES[territory].name}</span>
            {occupiers.map(({ faction }) => (
              <FactionName key={faction} faction={faction} />
            ))}
            {occupiers.length === 0 && <i>empty</i>}
          </p>
        );
      })}
      <small>{view.seats === 2 ? 'Hold 4' : 'Hold 3 alone, or 4 with an ally,'} at the end of a turn to win.</small>
    </section>
  );
}
