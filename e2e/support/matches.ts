import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { MatchFile } from '../../src/engine/match-file.ts';
import type { OpenedTable } from '../../src/protocol/http.ts';
import type { Player } from './fixtures.ts';
import { COMMAND } from './site.ts';

/** A match that bots have played, from `turnhall simulate`. */
export function simulated(game: string, bots: readonly string[], ...flags: string[]): MatchFile {
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-'));
  const out = join(folder, 'match.json');
  const usage = ['simulate', game, '--games', '1', '--bots', bots.join(), '--seed', 'replay', '--out', out];
  try {
    execFileSync(process.execPath, [COMMAND, ...usage, ...flags]);
    return JSON.parse(readFileSync(out, 'utf8'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A table at which a match goes on after `at` actions, with the player in the seat that moved next, among bots. */
export async function tableFrom({ client }: Player, match: MatchFile, at: number): Promise<OpenedTable> {
  const opened = await client.fork({ match, at, hints: true });
  await client.command(opened.id, { type: 'sit', seat: match.actions[at].seat });
  for (let bots = 1; bots < match.seats; bots++) await client.command(opened.id, { type: 'seatBot', bot: 'easy' });
  await client.command(opened.id, { type: 'start' });
  return opened;
}

/** Drags a file in from outside the browser, and lets go. */
export async function dropFile(page: Page, name: string, bytes: Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], fileName));
      return transfer;
    },
    [name, bytes.toString('base64')],
  );
  for (const type of ['dragover', 'drop']) await page.dispatchEvent('body', type, { dataTransfer });
}
