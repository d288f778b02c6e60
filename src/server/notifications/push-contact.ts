// Every push is signed with a contact (RFC 8292). Apple answers 403 to one that is missing or names no real host.
import * as z from 'zod';
import { Refused } from '../../engine/refused.ts';

const PLACEHOLDER_HOST = /(^|\.)(localhost|local|invalid)$/i;

export function isContact(contact: string): boolean {
  if (contact.startsWith('mailto:'))
    return z.email().safeParse(contact.slice('mailto:'.length)).success && !PLACEHOLDER_HOST.test(contact);
  return contact.startsWith('https://') && URL.canParse(contact) && !PLACEHOLDER_HOST.test(new URL(contact).hostname);
}

/** The operator's contact as push services want it. One that they would refuse stops the start. */
export function readContact(given: string | undefined): string | undefined {
  if (!given) return undefined;
  const contact = [given, `mailto:${given}`].find(isContact);
  if (contact) return contact;
  throw new Refused(
    'badPushContact',
    `Push services would refuse the contact "${given}"; give --push-contact a real e-mail or https: address.`,
  );
}
