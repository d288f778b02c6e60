import { randomBytes } from 'node:crypto';
import { parseOrRefuse, Refused } from '../engine/refused.ts';
import { banSchema } from '../protocol/admin.ts';
import { nameSchema } from '../protocol/text.ts';
import { revokeTokensOf } from '../server/auth/identity.ts';
import { hashPassword, setPassword } from '../server/auth/passwords.ts';
import { createAccount, setAdmin, setBan, type User, userNamed } from '../server/auth/users.ts';
import { openDatabase } from '../server/storage/open.ts';
import type { Database } from '../server/storage/schema.ts';
import { EXIT, print } from './output.ts';
import { type StorageFlags, storagePlace } from './storage-flags.ts';

export interface AdminFlags extends StorageFlags {
  reason: string;
  json?: boolean;
}

interface Outcome {
  /** What `--json` prints. */
  facts: Record<string, unknown>;
  text: string;
}

type Action = (db: Database, name: string, flags: AdminFlags) => Promise<Outcome>;

/** It is drawn rather than asked for, so that no password ends up in the shell's history. */
const drawPassword = (): string => randomBytes(12).toString('base64url');

async function accountNamed(db: Database, name: string): Promise<User> {
  const user = await userNamed(db, name);
  if (user?.kind === 'account') return user;
  throw new Refused(
    'noSuchUser',
    `No account is named "${name}". Check the name and --data, or make the account with "turnhall admin create".`,
  );
}

function givingRole(admin: boolean): Action {
  return async (db, typed) => {
    const { id, name } = await accountNamed(db, typed);
    await setAdmin(db, id, admin);
    return {
      facts: { name, admin },
      text: admin ? `${name} is an admin. The admin page is at /admin.` : `${name} is not an admin.`,
    };
  };
}

const ACTIONS = {
  grant: givingRole(true),
  revoke: givingRole(false),
  async create(db, typed) {
    const name = parseOrRefuse(nameSchema, typed, 'badName', 'The name');
    const password = drawPassword();
    await createAccount(db, { name, passwordHash: await hashPassword(password) });
    return { facts: { name, password }, text: `${name} can sign in with the password ${password}` };
  },
  async 'reset-password'(db, typed) {
    const { id, name } = await accountNamed(db, typed);
    const password = drawPassword();
    await setPassword(db, id, password);
    await revokeTokensOf(db, id);
    return {
      facts: { name, password },
      text: `${name} is signed out everywhere, and can sign in with the password ${password}`,
    };
  },
  async ban(db, typed, flags) {
    const { reason } = parseOrRefuse(banSchema, flags, 'badReason', 'The ban');
    const { id, name } = await accountNamed(db, typed);
    await setBan(db, id, reason);
    return { facts: { name, banned: true }, text: `${name} is banned.` };
  },
  async unban(db, typed) {
    const { id, name } = await accountNamed(db, typed);
    await setBan(db, id, null);
    return { facts: { name, banned: false }, text: `${name} is not banned.` };
  },
} satisfies Record<string, Action>;

/** It works beside a running server, which notices within a few seconds. */
export async function admin(action: keyof typeof ACTIONS, name: string, flags: AdminFlags): Promise<number> {
  const db = await openDatabase(storagePlace(flags), { alone: false });
  try {
    const { facts, text } = await ACTIONS[action](db, name, flags);
    print(flags.json, facts, () => text);
    return EXIT.fine;
  } finally {
    await db.destroy();
  }
}
