import type { GameUi } from 'turnhall/kit';
import { DEV_CARDS } from '../../rules/components/names.ts';
import { msg } from '../../text.ts';
import { Chip } from '../cards/faces.tsx';
import { rich, t } from '../text.ts';
import { CostList } from './Summary.tsx';

export const rules: GameUi['rules'] = [
  {
    title: msg('help.setup.title'),
    kinds: ['setupSettlement', 'setupRoad'],
    Body: () => (
      <>
        <p>{t('help.setup.p1')}</p>
        <p>{t('help.setup.p2')}</p>
      </>
    ),
  },
  {
    title: msg('help.rolling.title'),
    kinds: ['preRoll'],
    Body: () => (
      <>
        <p>{t('help.rolling.p1')}</p>
        <p>{t('help.rolling.p2')}</p>
      </>
    ),
  },
  {
    title: msg('help.robber.title'),
    kinds: ['discard', 'moveRobber', 'rob'],
    Body: () => (
      <>
        <p>{t('help.robber.p1')}</p>
        <p>{t('help.robber.p2')}</p>
      </>
    ),
  },
  {
    title: msg('help.building.title'),
    kinds: ['main'],
    Body: () => (
      <>
        <p>{t('help.building.p1')}</p>
        <CostList seat={0} />
        <p>{t('help.building.p2')}</p>
      </>
    ),
  },
  {
    title: msg('help.trading.title'),
    kinds: ['trade', 'answer'],
    Body: () => (
      <>
        <p>{t('help.trading.p1')}</p>
        <p>{t('help.trading.p2')}</p>
      </>
    ),
  },
  {
    title: msg('help.cards.title'),
    kinds: ['freeRoads'],
    Body: () => (
      <>
        <p>{t('help.cards.p1')}</p>
        <ul className="catan-cost-list">
          {DEV_CARDS.map((card) => (
            <li key={card}>
              <Chip face={card} />
              <span>
                <b>{t(`card.${card}.title`)}</b>
                {t(`card.${card}.effect`)}
              </span>
            </li>
          ))}
        </ul>
      </>
    ),
  },
  {
    title: msg('help.winning.title'),
    Body: () => (
      <>
        <p>{t('help.winning.p1')}</p>
        <p>{t('help.winning.p2')}</p>
      </>
    ),
  },
  {
    title: msg('help.specialBuild.title'),
    kinds: ['specialBuild'],
    Body: () => <p>{t('help.specialBuild.p1')}</p>,
  },
  {
    title: msg('help.panels.title'),
    Body: () => (
      <p>
        {rich('help.panels.p1', {
          resourceBack: <Chip face="resourceBack" />,
          developmentBack: <Chip face="developmentBack" />,
          knight: <Chip face="knight" />,
          roadBuilding: <Chip face="roadBuilding" />,
        })}
      </p>
    ),
  },
  {
    title: msg('help.keyboard.title'),
    Body: () => (
      <>
        <p>{t('keys.list')}</p>
        <p>{t('help.keyboard.p1')}</p>
      </>
    ),
  },
];

export const tips: GameUi['tips'] = [
  { kind: 'setupSettlement', spot: 'places', text: msg('tip.setupSettlement') },
  { kind: 'setupRoad', spot: 'places', text: msg('tip.setupRoad') },
  { kind: 'preRoll', spot: 'roll', text: msg('tip.preRoll') },
  { kind: 'main', spot: 'costs', text: msg('tip.main') },
  { kind: 'discard', spot: 'actions', text: msg('tip.discard') },
  { kind: 'moveRobber', spot: 'places', text: msg('tip.moveRobber') },
  { kind: 'answer', spot: 'actions', text: msg('tip.answer') },
  { kind: 'specialBuild', spot: 'costs', text: msg('tip.specialBuild') },
];
