import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Seat } from './game.ts';
import { canonicalJson } from './json.ts';
import type { Move } from './match.ts';
import { runAtOnce, type Steps } from './steps.ts';

/** A random value that a player's page added to the seed. */
export interface AddedValue {
  seat: Seat;
  value: string;
}

/** The SHA-256 of a text's UTF-8 bytes, in hexadecimal. */
export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Random bytes from the system, in hexadecimal. Unlike `crypto.randomUUID`, this works over plain HTTP. */
export function randomHex(bytes = 32): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));
}

/** How new matches derive their seed. Stored matches keep the version that they began with. */
export const PROOF_VERSION = 2;

/**
 * The label keeps the seed apart from the commitment, which is the hash of the secret alone. Version 1 had no label,
 * so without added values the two were equal.
 */
export function seedFrom(secret: string, values: readonly AddedValue[], version: number): string {
  const label = version === 1 ? [] : [`turnhall-seed-${version}`];
  return hashOf([...label, secret, ...values.map(({ seat, value }) => `${seat}:${value}`)].join(' '));
}

/** It does not depend on key order or spacing, so a file that an editor saved again keeps its digest. */
export function digestOf(moves: readonly Move[]): string {
  return runAtOnce(digestSteps(moves));
}

/** Hashes the canonical JSON of the list of all `[seat, action]`, a move at a time. */
export function* digestSteps(moves: readonly Move[]): Steps<string> {
  const hash = sha256.create().update(utf8ToBytes('['));
  for (const [index, { seat, action }] of moves.entries()) {
    hash.update(utf8ToBytes(`${index > 0 ? ',' : ''}${canonicalJson([seat, action])}`));
    yield;
  }
  return bytesToHex(hash.update(utf8ToBytes(']')).digest());
}
