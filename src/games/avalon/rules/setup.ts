import type { Effects, Random, Seat, Setup } from 'turnhall/sdk';
import { beginQuest } from './play.ts';
import { evilCount } from './quests.ts';
import {
  allSeats,
  isLancelot,
  type LancelotVariant,
  mayRepeat,
  type Role,
  SIDES,
  type Side,
  STRIKING_ORDER,
  sideOfRole,
} from './roles.ts';
import type { Avalon, Options, Refusal, State } from './types.ts';

const OPTIONAL_ROLES = ['merlin', 'percival', 'assassin', 'morgana', 'mordred', 'oberon'] as const;
export const SWITCH_CARDS = 2;

function specialRoles(options: Options, side: Side): Role[] {
  const roles: Role[] = OPTIONAL_ROLES.filter((role) => options[role]);
  if (options.lancelots !== 'off') roles.push('goodLancelot', 'evilLancelot');
  return roles.filter((role) => sideOfRole(role) === side);
}

function sideSize(seats: number, side: Side): number {
  return side === 'evil' ? evilCount(seats) : seats - evilCount(seats);
}

export function checkSetup({ seats, options, preset }: Setup<Avalon>): Refusal | undefined {
  if (preset.leader !== undefined && preset.leader >= seats) return { code: 'noSuchSeat', seats };
  if (preset.loyalty && !isLoyaltyDeal(preset.loyalty, options.lancelots)) return { code: 'presetLoyalty' };
  if (preset.roles) {
    return checkRoles(preset.roles, seats, options.lancelots) ?? checkAssassin(preset.roles, preset.assassin);
  }
  if (preset.assassin !== undefined) return { code: 'presetAssassin' };
  for (const side of SIDES) {
    const roles = specialRoles(options, side);
    const room = sideSize(seats, side);
    if (roles.length > room) return { code: 'tooManyRoles', side, roles, room, seats };
  }
  return undefined;
}

function isLoyaltyDeal(cards: readonly boolean[], lancelots: LancelotVariant): boolean {
  const switches = cards.filter(Boolean).length;
  return lancelots === 'hidden' ? switches === SWITCH_CARDS : lancelots === 'open' && switches <= SWITCH_CARDS;
}

export function checkRoles(roles: readonly Role[], seats: number, lancelots: LancelotVariant): Refusal | undefined {
  if (roles.length !== seats) return { code: 'presetRoleCount', seats };
  const evil = evilCount(seats);
  if (roles.filter((role) => sideOfRole(role) === 'evil').length !== evil) return { code: 'presetEvilCount', evil };
  const twice = roles.find((role, seat) => !mayRepeat(role) && roles.indexOf(role) !== seat);
  if (twice) return { code: 'presetRoleTwice', role: twice };
  if (roles.filter(isLancelot).length !== (lancelots === 'off' ? 0 : 2)) return { code: 'presetLancelots' };
  return undefined;
}

function checkAssassin(roles: readonly Role[], assassin: Seat | undefined): Refusal | undefined {
  if (assassin === undefined || !roles.includes('merlin') || mayStrike(roles[assassin], roles)) return undefined;
  return { code: 'presetAssassin' };
}

/** Whether a preset may make the holder of a role the assassin. */
export function mayStrike(role: Role, rolesInPlay: readonly Role[]): boolean {
  return rolesInPlay.includes('assassin') ? role === 'assassin' : STRIKING_ORDER.includes(role);
}

/** Of these seats, those whose role comes first in the striking order. */
export function firstToStrike(roles: readonly Role[], seats: readonly Seat[]): Seat[] {
  const first = STRIKING_ORDER.find((role) => seats.some((seat) => roles[seat] === role));
  return seats.filter((seat) => roles[seat] === first);
}

function dealRoles(seats: number, options: Options, chance: Random): Role[] {
  const roles = SIDES.flatMap((side) => {
    const cards = specialRoles(options, side);
    while (cards.length < sideSize(seats, side)) cards.push(side === 'good' ? 'servant' : 'minion');
    return cards;
  });
  return chance.shuffle(roles);
}

function dealLoyalty(lancelots: LancelotVariant, chance: Random): boolean[] {
  if (lancelots !== 'hidden' && lancelots !== 'open') return [];
  const pile = Array.from({ length: lancelots === 'open' ? 7 : 5 }, (_, card) => card < SWITCH_CARDS);
  return chance.shuffle(pile).slice(0, 5);
}

function chooseAssassin(roles: readonly Role[], preset: Avalon['preset'], chance: Random): Seat | null {
  if (!roles.includes('merlin')) return null;
  const candidates = firstToStrike(roles, allSeats(roles.length));
  return preset.assassin ?? (preset.roles ? candidates[0] : chance.pick(candidates));
}

export function setup({ seats, options, preset }: Setup<Avalon>, { chance, log }: Effects<Avalon>): State {
  const { fiveRejections, ladyOfTheLake, excalibur, lancelots } = options;
  const roles = preset.roles?.slice() ?? dealRoles(seats, options, chance);
  const leader = preset.leader ?? chance.int(seats);
  const state: State = {
    seats,
    rules: { fiveRejections, ladyOfTheLake, excalibur, lancelots },
    roles,
    assassin: chooseAssassin(roles, preset, chance),
    loyalty: preset.loyalty?.slice() ?? dealLoyalty(lancelots, chance),
    phase: 'propose',
    quest: 0,
    leader,
    rejections: 0,
    proposals: [],
    sealed: roles.map(() => null),
    quests: [],
    lady: ladyOfTheLake ? (leader + seats - 1) % seats : null,
    examinations: [],
    target: null,
    ending: null,
  };
  beginQuest(state, log);
  return state;
}
