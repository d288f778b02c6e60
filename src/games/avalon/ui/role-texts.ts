import type { Role } from '../rules/roles.ts';

export const ROLE_TEXTS: Record<Role, string> = {
  merlin: 'Sees who is evil. Must guide good without being noticed, for evil wins by naming him.',
  percival: 'Sees Merlin and Morgana, but not which is which. Draws the assassin’s eye away.',
  goodLancelot: 'Begins on the side of good. Wins with the side that he is on at the end.',
  servant: 'Knows nothing, and must tell friend from traitor by votes and quests.',
  assassin: 'Knows the other traitors. If three quests succeed, gets one guess at Merlin.',
  morgana: 'Knows the other traitors, and looks like Merlin to Percival.',
  mordred: 'Knows the other traitors, and is hidden from Merlin.',
  oberon: 'A traitor alone: he does not know the others, nor they him.',
  evilLancelot: 'Begins on the side of evil. Wins with the side that he is on at the end.',
  minion: 'Knows the other traitors. Wins by making three quests fail.',
};
