export { expect } from '@playwright/test';
export { type Player, test } from './fixtures.ts';
export { expectAccessible } from './looks.ts';
export * from './pseudo.ts';
export { Site } from './site.ts';
export * from './tables.ts';
