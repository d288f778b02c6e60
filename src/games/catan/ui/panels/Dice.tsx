import type { ReactNode } from 'react';
import { classes, Die, useFrame } from 'turnhall/kit';
import type { Catan } from '../../rules/state/types.ts';
import type { View } from '../../rules/state/view-schema.ts';

/** The latest roll, faded once its turn is over. */
export function Dice({ view: { dice, rolled } }: { view: View }): ReactNode {
  const { playing } = useFrame<Catan>();
  const roll = playing?.event.type === 'rolled' ? playing.index : undefined;
  if (!dice) return null;
  return (
    <div className={classes('catan-dice', !rolled && roll === undefined && 'is-stale')}>
      <Die face={dice[0]} roll={roll} />
      <Die face={dice[1]} roll={roll} colour="#27485c" pipColour="#fbf2dc" />
    </div>
  );
}
