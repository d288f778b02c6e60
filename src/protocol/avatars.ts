/** The pictures that people choose from. Their ids are stored, so none may be dropped. */
export const AVATARS = [
  'wizard',
  'queen',
  'pirate',
  'knight',
  'chef',
  'detective',
  'astronaut',
  'painter',
  'jester',
  'gardener',
  'pilot',
  'sailor',
] as const;
export type AvatarId = (typeof AVATARS)[number];
