import type { ReactNode } from 'react';
import type { Faction, Territory } from '../../data/index.ts';
import type { AskOf } from '../../types/index.ts';
import { FactionName } from '../art/Marks.tsx';
import { useDraft, useScreen } from '../context.ts';
import { Act, Panel, Pass } from '../controls.tsx';
import { territoryPicking } from '../map/Chart.tsx';
import { usePickOnMap } from '../map/picking.ts';
import { t } from '../text.ts';
import { OnTheMap } from './Destination.tsx';

export function PlaceWorm({ ask }: { ask: AskOf<'placeWorm'> }): ReactNode {
  const [territory, setTerritory] = useDraft<Territory | null>('territory', null);
  usePickOnMap(territoryPicking(ask.territories, [territory], 'worm', setTerritory));
  return (
    <Panel
      title={t('blow.anotherWorm')}
      hint={t('blow.youMaySend')}
      buttons={
        <>
          <Pass>{t('blow.leaveIt')}</Pass>
          <Act action={territory ? { type: 'placeWorm', territory } : t('blow.pickTerritory')}>
            {territory ? t('blow.sendItTo', { territory: t(`territory.${territory}`) }) : t('blow.sendIt')}
          </Act>
        </>
      }
    >
      {!territory && <OnTheMap>{t('blow.pickLitTerritory')}</OnTheMap>}
    </Panel>
  );
}

export function SpareAlly({ ask }: { ask: AskOf<'spareAlly'> }): ReactNode {
  return (
    <Panel
      title={t('blow.spareYourAlly')}
      hint={t('blow.wormIsAbout', { ally: ask.ally, territory: t(`territory.${ask.territory}`) })}
      buttons={
        <>
          <Pass>{t('blow.letItFeed')}</Pass>
          <Act action={{ type: 'spareAlly' }}>{t('blow.spareThem')}</Act>
        </>
      }
    />
  );
}

export function Nexus({ ask }: { ask: AskOf<'nexus'> }): ReactNode {
  const { view } = useScreen();
  const open = view.stormOrder.filter((faction) => ask.offerTo.includes(faction) || ask.withdrawFrom.includes(faction));
  const row = (to: Faction): ReactNode => {
    const offered = ask.withdrawFrom.includes(to);
    const suitor = ask.suitors.includes(to);
    const verb = offered ? 'withdraw' : suitor ? 'accept' : 'offer';
    return (
      <div key={to} className="treachery-counter">
        <FactionName faction={to} />
        <Act
          size="small"
          tone={suitor ? 'primary' : 'plain'}
          aria-label={t('blow.allianceLabel', { verb, to })}
          action={{ type: offered ? 'withdrawOffer' : 'offerAlliance', to }}
        >
          {t('blow.allianceButton', { verb })}
        </Act>
      </div>
    );
  };
  return (
    <Panel
      pinned={open.filter((to) => ask.suitors.includes(to)).map(row)}
      title={ask.mayLeave ? t('blow.keepYourAlliance') : t('blow.chooseAlly')}
      hint={t('blow.alliesNeed4')}
      buttons={
        <>
          {ask.mayLeave && (
            <Act tone="danger" action={{ type: 'leaveAlliance' }}>
              {t('blow.leaveAlliance')}
            </Act>
          )}
          <Pass tone="primary">{t('blow.iAmDone')}</Pass>
        </>
      }
    >
      {open.filter((to) => !ask.suitors.includes(to)).map(row)}
    </Panel>
  );
}
