import type { ReactNode } from 'react';
import { playerOf, useScreen } from '../context.ts';
import { Act, Panel, Pass } from '../controls.tsx';

/** Shown beside a choice that would otherwise pass by itself. */
export function Hold(): ReactNode {
  return (
    useScreen().choices?.free.hold && (
      <Act tone="plain" action={{ type: 'hold' }}>
        Let me think
      </Act>
    )
  );
}

/** A moment in which cards may be played. It asks nothing unless it is held, or the player wants to be asked. */
export function Pause({ about }: { about: string }): ReactNode {
  const { view, decisions } = useScreen();
  const passesItself = decisions.some(({ window }) => window);
  if (passesItself && playerOf(view, view.me)?.orders?.passPauses)
    return <p className="th-hint treachery-quiet">{about} Play goes on by itself.</p>;
  return (
    <Panel
      title={passesItself ? 'A short pause' : 'You are holding play'}
      hint={`${about} ${passesItself ? 'Play goes on by itself, unless you want time for a card or a deal.' : 'Play a card or make a deal, then continue.'}`}
      buttons={
        <>
          <Hold />
          <Pass tone="primary">Continue</Pass>
        </>
      }
    />
  );
}
