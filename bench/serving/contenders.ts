import type { Contender } from './contender.ts';

/** Imported on demand, so that no server's process holds another's code. */
export const contenders: Record<string, () => Promise<{ contender: Contender }>> = {
  Turnhall: () => import('./turnhall.ts'),
  'boardgame.io': () => import('./boardgame-io.ts'),
  Colyseus: () => import('./colyseus.ts'),
};
