import type { ReactNode } from 'react';
import { AVATARS, type AvatarId } from '../../protocol/avatars.ts';
import { botArt } from './animals.tsx';
import { personArt } from './people.tsx';
import './avatars.css';

/** A person's picture, or the animal that a bot is named after. A name always stands beside it. */
export function Avatar(props: { avatar: AvatarId } | { botName: string }): ReactNode {
  return (
    <svg className="avatar" viewBox="0 0 64 64" aria-hidden="true">
      {'avatar' in props ? personArt(props.avatar) : botArt(props.botName)}
    </svg>
  );
}

/** Whoever has chosen none gets one by their id, and if possible one that nobody before them has. */
export function avatarsOf(people: readonly { id: string; avatar?: AvatarId }[]): Map<string, AvatarId> {
  const taken = new Set(people.map(({ avatar }) => avatar));
  const unused = (id: string): AvatarId => {
    const start = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % AVATARS.length;
    const avatar = [...AVATARS.slice(start), ...AVATARS].find((other) => !taken.has(other)) ?? AVATARS[start];
    taken.add(avatar);
    return avatar;
  };
  return new Map(people.map(({ id, avatar }) => [id, avatar ?? unused(id)]));
}
