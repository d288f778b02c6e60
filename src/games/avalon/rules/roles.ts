import type { Seat } from 'turnhall/sdk';

export const SIDES = ['good', 'evil'] as const;
export const ROLES = [
  'merlin',
  'percival',
  'goodLancelot',
  'servant',
  'assassin',
  'morgana',
  'mordred',
  'oberon',
  'evilLancelot',
  'minion',
] as const;
export const LANCELOT_VARIANTS = ['off', 'hidden', 'open', 'paired'] as const;

export type Side = (typeof SIDES)[number];
export type Role = (typeof ROLES)[number];
export type LancelotVariant = (typeof LANCELOT_VARIANTS)[number];

/** The first of these that is in play names Merlin. */
export const STRIKING_ORDER: readonly Role[] = ['assassin', 'minion', 'mordred', 'morgana', 'oberon'];

export function isLancelot(role: Role): boolean {
  return role === 'goodLancelot' || role === 'evilLancelot';
}

export function mayRepeat(role: Role): boolean {
  return role === 'servant' || role === 'minion';
}

/** The side of a role as dealt, or after the Lancelots have switched. */
export function sideOfRole(role: Role, switched = false): Side {
  if (isLancelot(role)) return (role === 'evilLancelot') === switched ? 'good' : 'evil';
  return role === 'merlin' || role === 'percival' || role === 'servant' ? 'good' : 'evil';
}

/** Whether the holder of `role` is shown the seat of `other` before the first move. */
export function sees(role: Role, other: Role, lancelots: LancelotVariant): boolean {
  if (role === 'percival') return other === 'merlin' || other === 'morgana';
  if (sideOfRole(other) === 'good') return false;
  if (role === 'merlin') return other !== 'mordred';
  if (role === 'oberon' || other === 'oberon') return false;
  if (role === 'evilLancelot') return lancelots === 'paired';
  return sideOfRole(role) === 'evil';
}

/** Whether the holder of `role` is told that the seat of `other` is a Lancelot. */
export function knowsAsLancelot(role: Role, other: Role, lancelots: LancelotVariant): boolean {
  if (lancelots === 'paired') return isLancelot(role) && isLancelot(other) && role !== other;
  return other === 'evilLancelot' && role !== 'merlin' && sees(role, other, lancelots);
}

export function allSeats(count: number): Seat[] {
  const seats: Seat[] = [];
  for (let seat = 0; seat < count; seat++) seats.push(seat);
  return seats;
}

/** What a seat learns at the start. It is in seat order, since any other could give Merlin away. */
export function seatsShownTo(seat: Seat, roles: readonly Role[], lancelots: LancelotVariant): Seat[] {
  return allSeats(roles.length).filter((other) => other !== seat && sees(roles[seat], roles[other], lancelots));
}
