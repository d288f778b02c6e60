import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { AVATARS, type AvatarId } from '../../protocol/avatars.ts';
import { Avatar } from './Avatar.tsx';

export function AvatarPicker({ value, onPick }: { value?: AvatarId; onPick(avatar: AvatarId): void }): ReactNode {
  return (
    <fieldset className="avatar-picker" aria-label={t('avatar.label')}>
      {AVATARS.map((avatar) => (
        <button
          key={avatar}
          type="button"
          aria-label={t(`avatar.name.${avatar}`)}
          aria-pressed={avatar === value}
          onClick={() => onPick(avatar)}
        >
          <Avatar avatar={avatar} />
        </button>
      ))}
    </fieldset>
  );
}
