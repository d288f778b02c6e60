import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Seat } from './game.ts';
import { canonicalJson } from './json.ts';
import type { Move } from './match.ts';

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

export function seedFrom(secret: string, values: readonly AddedValue[]): string {
  return hashOf([secret, ...values.map(({ seat, value }) => `${seat}:${value}`)].join(' '));
}

/** It does not depend on key order or spacing, so a file that an editor saved again keeps its digest. */
export function digestOf(moves: readonly Move[]): string {
  return hashOf(canonicalJson(moves.map(({ seat, action }) => [seat, action])));
}
