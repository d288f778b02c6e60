import type { ReactNode } from 'react';
import { type GameUi, Primer, plainText } from 'turnhall/kit';
import { listOf } from 'turnhall/sdk';
import { evilCount, failsNeeded, QUESTS, teamSize } from '../rules/quests.ts';
import { ROLES } from '../rules/roles.ts';
import type { Avalon } from '../rules/types.ts';
import { msg } from '../text.ts';
import { Glyph } from './art/Glyph.tsx';
import { RoleCard, RoleList } from './cards.tsx';
import { rich, t } from './text.ts';

const STEPS = [
  ['crown', 'propose'],
  ['yes', 'vote'],
  ['grail', 'quest'],
  ['dagger', 'assassinate'],
] as const;

export function Summary(): ReactNode {
  return (
    <Primer
      picture={
        <div className="av-summary-cards">
          <RoleCard of="servant" />
          <RoleCard of="merlin" />
          <RoleCard of="assassin" />
        </div>
      }
      goal={rich('summary.goal')}
      steps={STEPS.map(([glyph, step]) => ({
        title: t(`summary.${step}.title`),
        text: t(`summary.${step}.text`),
        picture: (
          <span className="av-token is-team av-summary-token">
            <Glyph name={glyph} />
          </span>
        ),
      }))}
    />
  );
}

const teamAt = (seats: number, quest: number): string =>
  `${teamSize(seats, quest)}${failsNeeded(seats, quest) > 1 ? '*' : ''}`;

function TeamSizes(): ReactNode {
  return (
    <>
      <table>
        <thead>
          <tr>
            <th>{t('sizes.players')}</th>
            <th>{t('sizes.evil')}</th>
            <th>{t('sizes.teams')}</th>
          </tr>
        </thead>
        <tbody>
          {[5, 6, 7, 8, 9, 10].map((seats) => (
            <tr key={seats}>
              <td>{seats}</td>
              <td>{evilCount(seats)}</td>
              <td>
                {plainText(
                  listOf(
                    QUESTS.map((quest) => teamAt(seats, quest)),
                    'unit',
                  ),
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t('sizes.twoFails')}</p>
    </>
  );
}

type Section = 'goal' | 'propose' | 'vote' | 'quest' | 'assassinate' | 'lady' | 'excalibur' | 'lancelots';

function section(name: Section, kinds: string[]): GameUi<Avalon>['rules'][number] {
  const Body = (): ReactNode => rich(`rules.${name}.body`, { p: (text) => <p>{text}</p> });
  return { title: msg(`rules.${name}.title`), kinds, Body };
}

export const rules: GameUi<Avalon>['rules'] = [
  section('goal', []),
  section('propose', ['propose']),
  section('vote', ['vote']),
  section('quest', ['quest']),
  section('assassinate', ['assassinate']),
  { title: msg('rules.sizes'), Body: TeamSizes },
  { title: msg('rules.roles'), Body: () => <RoleList roles={ROLES} /> },
  section('lady', ['lady']),
  section('excalibur', ['giveExcalibur', 'useExcalibur']),
  section('lancelots', []),
];

export const tips: GameUi<Avalon>['tips'] = [
  { kind: 'propose', spot: 'board', text: msg('tip.propose') },
  { kind: 'vote', spot: 'mine', text: msg('tip.role') },
  { kind: 'vote', spot: 'quests', text: msg('tip.quests') },
  { kind: 'quest', spot: 'actions', text: msg('tip.quest') },
  { kind: 'lady', spot: 'mine', text: msg('tip.lady') },
  { kind: 'useExcalibur', spot: 'actions', text: msg('tip.excalibur') },
  { kind: 'assassinate', spot: 'mine', text: msg('tip.assassinate') },
];
