import type { ReactNode } from 'react';
import { playerOf, useScreen } from '../context.ts';
import { Act, Panel, Pass } from '../controls.tsx';
import { t } from '../text.ts';

/** Shown beside a choice that would otherwise pass by itself. */
export function Hold(): ReactNode {
  return (
    useScreen().choices?.free.hold && (
      <Act tone="plain" action={{ type: 'hold' }}>
        {t('pauses.letMeThink')}
      </Act>
    )
  );
}

/** A moment in which cards may be played. It asks nothing unless it is held, or the player wants to be asked. */
export function Pause({ about }: { about: string }): ReactNode {
  const { view, decisions } = useScreen();
  const passesItself = decisions.some(({ window }) => window);
  if (passesItself && playerOf(view, view.me)?.orders?.passPauses)
    return <p className="th-hint treachery-quiet">{t('pauses.playGoes', { about })}</p>;
  return (
    <Panel
      title={passesItself ? t('pauses.shortPause') : t('pauses.youAreHolding')}
      hint={t('pauses.hint', { about, passesItself })}
      buttons={
        <>
          <Hold />
          <Pass tone="primary">{t('pauses.continue')}</Pass>
        </>
      }
    />
  );
}
