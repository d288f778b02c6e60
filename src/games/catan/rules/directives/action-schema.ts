import * as z from 'zod';
import { BOXES } from '../components/box.ts';
import { COLOURS, HARBOURS, RESOURCES } from '../components/names.ts';
import type { Action, AtHex } from './actions.ts';
import { namesHex } from './coordinates.ts';

const colour = z.enum(COLOURS);
const resource = z.enum(RESOURCES);
const resources = z.array(resource).max(BOXES.large.stock * RESOURCES.length);
const offerId = z.int().optional();
const atVertex = { x: z.int(), y: z.int() };
const atEdge = { startX: z.int(), startY: z.int(), endX: z.int(), endY: z.int() };
const atHex = {
  newRow: z.int().optional(),
  newCell: z.int().optional(),
  newRobberX: z.int().optional(),
  newRobberY: z.int().optional(),
};

const HEX_NAMING = 'Name the hex by "newRow" and "newCell", or by "newRobberX" and "newRobberY"';

function pairsAreWhole(at: AtHex): boolean {
  return (
    (at.newRow === undefined) === (at.newCell === undefined) &&
    (at.newRobberX === undefined) === (at.newRobberY === undefined)
  );
}

const common = z.object({ player: colour.optional() });

const directive = z.discriminatedUnion('type', [
  common.extend({
    type: z.literal('setupBuild'),
    item: z.discriminatedUnion('name', [
      z.object({ name: z.literal('settlement'), ...atVertex }),
      z.object({ name: z.literal('road'), ...atEdge }),
    ]),
  }),
  common.extend({ type: z.literal('rollDice') }),
  common.extend({ type: z.literal('dropResources'), resources }),
  common
    .extend({ type: z.literal('moveRobber'), ...atHex })
    .refine((at) => pairsAreWhole(at) && namesHex(at), HEX_NAMING),
  common.extend({ type: z.literal('robbPlayer'), playerToRobb: colour }),
  common.extend({
    type: z.literal('build'),
    item: z.discriminatedUnion('type', [
      z.object({ type: z.enum(['settlement', 'city']), ...atVertex }),
      z.object({ type: z.literal('road'), ...atEdge }),
    ]),
  }),
  common.extend({ type: z.literal('buyDevCard') }),
  common.extend({
    type: z.literal('activateDevCard'),
    card: z.discriminatedUnion('type', [
      z.object({ type: z.literal('knight'), ...atHex }).refine(pairsAreWhole, HEX_NAMING),
      z.object({ type: z.literal('roadBuilding') }),
      z.object({ type: z.literal('yearOfPlenty'), resourceA: resource, resourceB: resource.optional() }),
      z.object({ type: z.literal('monopoly'), resource }),
    ]),
  }),
  common.extend({
    type: z.literal('tradeWithPort'),
    portType: z.enum([...HARBOURS, 'bank']).optional(),
    resourceToGive: resource,
    resourceToTake: resource,
  }),
  common.extend({ type: z.literal('tradeWithBank'), give: resources, take: resources }),
  common.extend({
    type: z.literal('offerTrade'),
    give: resources,
    take: resources,
    to: z.array(colour).min(1).max(COLOURS.length).optional(),
  }),
  common.extend({ type: z.literal('acceptTrade'), offerId }),
  common.extend({ type: z.literal('rejectTrade'), offerId }),
  common.extend({ type: z.literal('counterTrade'), give: resources, take: resources, offerId }),
  common.extend({ type: z.literal('confirmTrade'), with: colour, offerId }),
  common.extend({ type: z.literal('cancelTrade'), offerId }),
  common.extend({ type: z.literal('endTurn') }),
]);

type Fields = Record<string, unknown>;

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** A field that has two names. If both are given, they must agree. */
function either(fields: Fields, one: string, other: string, context: z.RefinementCtx): unknown {
  if (fields[one] !== undefined && fields[other] !== undefined && fields[one] !== fields[other]) {
    context.addIssue({ code: 'custom', message: `"${one}" and "${other}" disagree` });
  }
  return fields[one] ?? fields[other];
}

/** Turns the protocol's other spellings into the one that the rules read. */
function respell(input: unknown, context: z.RefinementCtx): unknown {
  if (!hasFields(input)) return input;
  const { type, item } = input;
  if ((type === 'build' || type === 'setupBuild') && hasFields(item)) {
    const piece = either(item, 'type', 'name', context);
    return { ...input, item: { ...item, type: piece, name: piece } };
  }
  if (type !== 'robbPlayer') return input;
  const playerToRobb = either(input, 'playerToRobb', 'playerToRob', context);
  const movesRobber = playerToRobb === undefined && 'newRow' in input && 'newCell' in input;
  return movesRobber ? { ...input, type: 'moveRobber' } : { ...input, playerToRobb };
}

export const actionSchema: z.ZodType<Action> = z.preprocess(respell, directive);
