import type { ReactElement, ReactNode } from 'react';
import { Die, type GameUi, Primer, plainText } from 'turnhall/kit';
import { msg } from '../text.ts';
import { Stack, Stronghold } from './map/pieces.tsx';
import { RecruitSum } from './Recruits.tsx';
import { SIDE_STYLES } from './sides.ts';
import { rich, t } from './text.ts';

const STEPS = [
  { step: 'base', picture: <Stronghold id={1} /> },
  {
    step: 'march',
    picture: (
      <g transform="scale(1.3)">
        <Stack owner={0} units={5} />
      </g>
    ),
  },
  {
    step: 'fight',
    picture: (
      <>
        <Die face={6} x={-50} y={-44} size={52} colour={SIDE_STYLES[0].colour} pipColour="#fff" />
        <Die face={4} x={0} y={-14} size={52} colour={SIDE_STYLES[1].colour} pipColour="#fff" />
      </>
    ),
  },
  { step: 'recruit', picture: <Stronghold id={17} /> },
] as const;

function Illustration({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg viewBox="-66 -74 132 132" aria-hidden="true">
      {children}
    </svg>
  );
}

export function Summary(): ReactNode {
  return (
    <Primer
      goal={rich('summary.goal')}
      steps={STEPS.map(({ step, picture }) => ({
        title: t(`summary.${step}.title`),
        text: t(`summary.${step}.text`),
        picture: <Illustration>{picture}</Illustration>,
      }))}
    />
  );
}

const KEY = [
  { text: msg('key.base'), picture: <Stronghold id={1} /> },
  { text: msg('key.fort'), picture: <Stronghold id={17} /> },
  {
    text: msg('key.neutral'),
    picture: (
      <g transform="translate(2 8) scale(1.4)">
        <Stack owner="neutral" units={3} />
      </g>
    ),
  },
];

/** Shown beside the map, where there is room. */
export function MapKey(): ReactNode {
  return (
    <ul className="cq-key" aria-label={t('key.label')}>
      {KEY.map(({ text, picture }) => (
        <li key={text.id}>
          <Illustration>{picture}</Illustration>
          {plainText(text)}
        </li>
      ))}
    </ul>
  );
}

const p = (text: ReactNode): ReactElement => <p>{text}</p>;

export const rules: GameUi['rules'] = [
  { title: msg('rules.moving.title'), kinds: ['turn'], Body: () => rich('rules.moving.body', { p }) },
  { title: msg('rules.battles.title'), Body: () => rich('rules.battles.body', { p }) },
  {
    title: msg('rules.recruits.title'),
    Body: () => (
      <>
        <p>{t('rules.recruits.body')}</p>
        <RecruitSum recruits={{ territories: 8, forts: [17, 29], atBase: 5 }} />
      </>
    ),
  },
  { title: msg('rules.winning.title'), Body: () => <p>{t('rules.winning.body')}</p> },
];

export const tips: GameUi['tips'] = [
  { kind: 'turn', spot: 'stack', text: msg('tip.stack') },
  { kind: 'turn', spot: 'recruits end-turn', text: msg('tip.endTurn') },
];
