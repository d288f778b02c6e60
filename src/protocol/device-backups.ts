// The server's private backups of games that run in a browser. It stores them as text, and never reads them.
import * as z from 'zod';

const MB = 2 ** 20;

export const BACKUP_LIMITS = {
  bytes: 8 * MB,
  /** One upload. */
  partBytes: 3 * MB,
  /** Past either, the browser's finished games make room first, and then those played longest ago. */
  gamesOfBrowser: 100,
  bytesOfBrowser: 32 * MB,
  /** The notes that a copy was removed, of one browser. */
  removalsOfBrowser: 1_000,
  bytesOfSite: 2_048 * MB,
  markLength: 8_000,
  /** As long as a browser keeps a cookie. */
  idleDays: 400,
} as const;

const storableText = (length: number): z.ZodString =>
  z
    .string()
    .max(length)
    .refine((text) => !text.includes('\0'), 'expected text without a NUL');

export const backupSchema = z.object({
  code: z.string(),
  /** A `dropped` copy is made again if its game is played on. A `deleted` one never is. */
  state: z.enum(['kept', 'dropped', 'deleted']),
  parts: z.int(),
  /** The browser's own note of how much of the game the copy has. */
  mark: z.string(),
});
export type Backup = z.infer<typeof backupSchema>;

export const backupListSchema = z.object({
  /** Whether the browser sent the cookie that its copies are kept under. */
  known: z.boolean(),
  copies: z.array(backupSchema),
});
export type BackupList = z.infer<typeof backupListSchema>;

export const backupPartSchema = z.object({
  /** Counts from 0, and must be the copy's next. */
  part: z.int().min(0).max(BACKUP_LIMITS.bytes),
  text: storableText(BACKUP_LIMITS.partBytes),
  mark: storableText(BACKUP_LIMITS.markLength),
  finished: z.boolean(),
});
export type BackupPart = z.infer<typeof backupPartSchema>;

export const backupTextSchema = z.object({ parts: z.array(z.string()) });
