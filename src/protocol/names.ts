// How people's names are shown, so that nobody passes for somebody else. Names are stored as they were typed.
import { lookOf, roughLookOf, UNSEEN } from './names-alike.ts';

export const DELETED_NAME = 'Deleted player';
export const BOT_NAMES =
  'Heron Otter Magpie Badger Wren Marten Lark Stoat Raven Hare Finch Lynx Plover Newt Swift Vole'.split(' ');

const NAMELESS = 'Player';
const TAG_LETTERS = '23456789abcdefghjkmnpqrstuvwxyz';
const BOT_LOOKS = new Set(BOT_NAMES.map(roughLookOf));
const RESERVED_LOOKS = new Set([DELETED_NAME, 'Bot', ...BOT_NAMES.map((name) => `${name} bot`)].map(roughLookOf));

interface Named {
  id: string;
  name: string;
}

/** Four characters that follow from an id, so they are the same on every page and every day. The hash is FNV-1a. */
export function tagOf(id: string): string {
  let hash = 0x811c9dc5;
  for (const letter of id) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193) >>> 0;
  const { length } = TAG_LETTERS;
  return `#${[0, 1, 2, 3].map((place) => TAG_LETTERS[Math.floor(hash / length ** place) % length]).join('')}`;
}

export const withoutDirectionControls = (name: string): string => name.replace(/\p{Bidi_Control}/gu, '');

export const isVisible = (name: string): boolean => /[^\p{M}\p{Cc}]/u.test(name.replace(UNSEEN, ''));

/** Whether a name imitates what the site itself writes: a deleted player, a bot's label or somebody's tag. */
export function isReserved(name: string): boolean {
  return RESERVED_LOOKS.has(roughLookOf(name)) || /\p{Ps}bot\p{Pe}|[#♯][a-z\d]{4}$/u.test(lookOf(name));
}

/** A stored name, made safe to show: older names were held to fewer rules. It may be applied twice. */
function shown({ id, name }: Named, tagged: boolean): string {
  const tag = ` ${tagOf(id)}`;
  const hadTag = name.endsWith(tag);
  const typed = withoutDirectionControls(hadTag ? name.slice(0, -tag.length) : name).trim();
  if (!isVisible(typed) || isReserved(typed)) return NAMELESS + tag;
  // Wren is somebody's real name, so the bots' names are allowed, but never without a tag.
  return tagged || hadTag || BOT_LOOKS.has(roughLookOf(typed)) ? typed + tag : typed;
}

/** The name of one person who is not deleted, with no regard to who else is there. */
export const safeName = (person: Named): string => shown(person, false);

/**
 * The names to show for a group, such as a room, by id. Those that read alike get their tags: "Ada #k3f9".
 * Only those for whom `isDeleted` holds are shown as deleted.
 */
export function distinctNames(people: Iterable<Named>, isDeleted: (id: string) => boolean): Map<string, string> {
  const group = [...new Map(Array.from(people, (person) => [person.id, person])).values()];
  const looks = group.map(({ id, name }) => roughLookOf(name.replace(tagOf(id), '')));
  const counts = new Map<string, number>();
  for (const look of looks) counts.set(look, (counts.get(look) ?? 0) + 1);
  return new Map(
    group.map((person, at) => [
      person.id,
      isDeleted(person.id) ? DELETED_NAME : shown(person, counts.get(looks[at]) !== 1),
    ]),
  );
}

/** A name for the whole site's lists. No two accounts look alike, but any number of guests may, so each has a tag. */
export function listedName(user: Named & { kind: string }): string {
  return user.kind === 'deleted' ? DELETED_NAME : shown(user, user.kind === 'guest');
}
