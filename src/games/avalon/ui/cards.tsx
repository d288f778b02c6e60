import type { ReactNode } from 'react';
import { classes, PhraseText } from 'turnhall/kit';
import { type Role, sideOfRole } from '../rules/roles.ts';
import type { Me, View } from '../rules/types.ts';
import { secretsOf } from '../words.ts';
import { Glyph } from './art/Glyph.tsx';
import { Portrait } from './art/Portrait.tsx';
import { t } from './text.ts';

export function RoleCard({ of: role }: { of: Role }): ReactNode {
  return (
    <div className="av-role-card">
      <Portrait of={role} />
      <b>{t(`role.${role}.name`)}</b>
    </div>
  );
}

export function CardBack(): ReactNode {
  return (
    <span className="av-card is-back">
      <Glyph name="knot" />
    </span>
  );
}

export function QuestCard({ success }: { success: boolean }): ReactNode {
  return (
    <span className={classes('av-card', success ? 'is-good' : 'is-evil')}>
      <Glyph name={success ? 'grail' : 'skull'} />
    </span>
  );
}

/** Shown only while held. Its size and colours are the same for every role. */
export function MyRole({ view, me }: { view: View; me: Me }): ReactNode {
  return (
    <div className="av-my-role">
      <RoleCard of={me.role} />
      <div>
        <p className="av-my-side">{t('side.mine', { side: me.side })}</p>
        <p className="th-hint">{t(`role.${me.role}.text`)}</p>
      </div>
      <ul>
        {[...secretsOf(view).entries()].map(([place, line]) => (
          <li key={place}>
            <PhraseText text={line} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Each role once, with how many seats hold it. */
export function countRoles(roles: readonly Role[]): [Role, number][] {
  return [...new Set(roles)].map((role) => [role, roles.filter((other) => other === role).length]);
}

export const roleLabel = (role: Role, count: number): string =>
  t('role.counted', { role: t(`role.${role}.name`), count });

export function RoleList({ roles }: { roles: readonly Role[] }): ReactNode {
  return (
    <ul className="av-role-list">
      {countRoles(roles).map(([role, count]) => (
        <li key={role}>
          <Portrait of={role} />
          <p>
            <b>{roleLabel(role, count)}</b> <span className="th-mark">{t(`side.${sideOfRole(role)}`)}</span>
            <br />
            {t(`role.${role}.text`)}
          </p>
        </li>
      ))}
    </ul>
  );
}
