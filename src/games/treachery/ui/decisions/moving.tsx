import type { ReactNode } from 'react';
import { Switch } from 'turnhall/kit';
import { listOf } from 'turnhall/sdk';
import { territoryOf } from '../../data/index.ts';
import type { AskOf } from '../../types/index.ts';
import { territoryName } from '../../words/names.ts';
import { useDraft, useScreen } from '../context.ts';
import { Act, Panel, Pass, Warning } from '../controls.tsx';
import { t } from '../text.ts';
import { useJourney } from './journey.tsx';

export function Move({ ask }: { ask: AskOf<'move'> }): ReactNode {
  const { from, to, count, missing, controls } = useJourney({ verb: 'move', sources: ask.sources });
  const [thenHajr, setThenHajr] = useDraft('hajr', false);
  const [flip, setFlip] = useDraft('fighters', false);
  const { rulings } = useScreen().view;
  const advisorsLag = rulings.advisorsWalk && ask.range > 1 && ask.advisorsIn.length > 0;
  const mayFlip =
    to !== null &&
    ask.fightersIn.includes(territoryOf(to)) &&
    from.some(({ at }) => ask.advisorsIn.includes(territoryOf(at)));

  return (
    <Panel
      title={ask.hajr ? t('moving.secondMove') : t('moving.moveOneGroup')}
      hint={!to && (advisorsLag ? t('moving.fightersMayGo') : t('moving.itMayGo', { range: ask.range }))}
      buttons={
        <>
          <Pass>{ask.hajr ? t('moving.keepCard') : t('moving.doNotMove')}</Pass>
          <Act
            action={
              missing || !to
                ? (missing ?? '')
                : { type: 'move', from, to, thenHajr, ...(mayFlip && { fighters: flip }) }
            }
          >
            {to ? t('moving.moveForces', { count }) : t('moving.move')}
          </Act>
        </>
      }
    >
      {ask.mustLeave.length > 0 && (
        <Warning>{t('moving.yourAlly', { territories: listOf(ask.mustLeave.map(territoryName)) })}</Warning>
      )}
      {controls}
      {mayFlip && <Switch label={t('moving.arriveAsFighters')} checked={flip} onChange={setFlip} />}
      {to && ask.holdsHajr && <Switch label={t('moving.thenMoveAgain')} checked={thenHajr} onChange={setThenHajr} />}
    </Panel>
  );
}

export function Ride({ ask }: { ask: AskOf<'ride'> }): ReactNode {
  const { from, to, count, missing, controls } = useJourney({
    verb: 'ride',
    sources: ask.sources.map((source) => ({ ...source, reach: ask.destinations.filter((at) => at !== source.at) })),
  });
  return (
    <Panel
      title={t('moving.rideWorm')}
      hint={!to && t('moving.itIsFree')}
      buttons={
        <>
          <Pass>{t('moving.stay')}</Pass>
          <Act action={missing || !to ? (missing ?? '') : { type: 'ride', from, to }}>
            {to ? t('moving.rideWithForce', { count }) : t('moving.ride')}
          </Act>
        </>
      }
    >
      {controls}
    </Panel>
  );
}
