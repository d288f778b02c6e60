// The game's fixed facts. Nothing here imports zod, so the screen may use all of it.
export * from './advantages.ts';
export * from './cards.ts';
export * from './factions.ts';
export * from './leaders.ts';
export * from './map.ts';
export * from './phases.ts';
