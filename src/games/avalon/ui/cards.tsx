import type { ReactNode } from 'react';
import { classes, PhraseText } from 'turnhall/kit';
import { type Role, sideOfRole } from '../rules/roles.ts';
import type { Me, View } from '../rules/types.ts';
import { ROLE_NAMES, secretsOf } from '../words.ts';
import { Portrait } from './art/Portrait.tsx';
import { Sigil } from './art/Sigil.tsx';
import { ROLE_TEXTS } from './role-texts.ts';

export function RoleCard({ of: role }: { of: Role }): ReactNode {
  return (
    <div className="av-role-card">
      <Portrait of={role} />
      <b>{ROLE_NAMES[role]}</b>
    </div>
  );
}

export function CardBack(): ReactNode {
  return (
    <span className="av-card is-back">
      <Sigil name="knot" />
    </span>
  );
}

export function QuestCard({ success }: { success: boolean }): ReactNode {
  return (
    <span className={classes('av-card', success ? 'is-good' : 'is-evil')}>
      <Sigil name={success ? 'grail' : 'skull'} />
    </span>
  );
}

/** Shown only while held. Its size and colours are the same for every role. */
export function MyRole({ view, me }: { view: View; me: Me }): ReactNode {
  return (
    <div className="av-my-role">
      <RoleCard of={me.role} />
      <div>
        <p className="av-my-side">You are {me.side}</p>
        <p className="th-hint">{ROLE_TEXTS[me.role]}</p>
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

export function RoleList({ roles }: { roles: readonly Role[] }): ReactNode {
  return (
    <ul className="av-role-list">
      {countRoles(roles).map(([role, count]) => (
        <li key={role}>
          <Portrait of={role} />
          <p>
            <b>
              {ROLE_NAMES[role]}
              {count > 1 && ` × ${count}`}
            </b>{' '}
            <span className="th-mark">{sideOfRole(role)}</span>
            <br />
            {ROLE_TEXTS[role]}
          </p>
        </li>
      ))}
    </ul>
  );
}
