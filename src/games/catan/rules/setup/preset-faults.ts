// Why a preset cannot be used. Each function yields its faults, and only the first is ever asked for.
import type { Message, Setup } from 'turnhall/sdk';
import { msg } from '../../text.ts';
import { BOXES, without } from '../components/box.ts';
import { edgeAt, type Geometry, geometryFor, hexAt, NOWHERE, vertexAt } from '../components/geometry.ts';
import { COLOURS, DEV_CARDS, PIECE_LIMITS, RESOURCES } from '../components/names.ts';
import { rightfulHolder } from '../scoring/awards.ts';
import type { Position, Preset } from '../state/preset-schema.ts';
import type { Refusal } from '../state/refusals.ts';
import type { Catan } from '../state/types.ts';
import { emptyState } from './empty-state.ts';
import { islandOf } from './island.ts';
import { stagePosition } from './staging.ts';

type Faults = Generator<Message>;

function* boardFaults(geometry: Geometry, { tiles, numbers, harbours, robber }: Preset): Faults {
  const box = BOXES[geometry.size];
  const lists = [
    ['tiles', tiles, box.tiles.length],
    ['numbers', numbers, box.tiles.length],
    ['harbours', harbours, box.harbours.length],
  ] as const;
  for (const [name, list, length] of lists) {
    if (list && list.length !== length) yield msg('preset.length', { field: name, length, given: list.length });
  }
  if (robber && hexAt(geometry, ...robber) === NOWHERE) yield msg('preset.robberOffBoard', { at: robber.join() });
  if (!tiles) {
    if (numbers) yield msg('preset.numbersNeedTiles');
    return;
  }
  if (!numbers && without(box.tiles, tiles).length > 0) yield msg('preset.standardMix');
  if (!robber && !tiles.includes('desert')) yield msg('preset.needsRobber');
  for (const [hex, number] of numbers?.entries() ?? []) {
    const fits = tiles[hex] === 'desert' ? number === 0 : number >= 2 && number <= 12 && number !== 7;
    if (!fits) yield msg('preset.number', { hex, terrain: tiles[hex], number: String(number) });
  }
}

function* pieceFaults(geometry: Geometry, { players }: Position): Faults {
  const buildings = new Set<number>();
  const edges = new Set<number>();
  for (const [seat, { settlements, cities, roads }] of players.entries()) {
    const counts = [
      ['settlement', settlements],
      ['city', cities],
      ['road', roads],
    ] as const;
    const colour = msg(`colour.${COLOURS[seat]}`);
    for (const [piece, { length }] of counts) {
      if (length > PIECE_LIMITS[piece]) yield msg(`preset.tooMany.${piece}`, { colour, limit: PIECE_LIMITS[piece] });
    }
    for (const at of [...settlements, ...cities]) {
      const vertex = vertexAt(geometry, ...at);
      if (vertex === NOWHERE) yield msg('preset.noSuchVertex', { at: at.join() });
      if (buildings.has(vertex)) yield msg('preset.vertexTwice', { at: at.join() });
      if (geometry.vertices[vertex].neighbours.some((next) => buildings.has(next)))
        yield msg('preset.tooClose', { at: at.join() });
      buildings.add(vertex);
    }
    for (const at of roads) {
      const edge = edgeAt(geometry, ...at);
      if (edge === NOWHERE) yield msg('preset.noSuchEdge', { at: at.join() });
      if (edges.has(edge)) yield msg('preset.edgeTwice', { at: at.join() });
      edges.add(edge);
    }
  }
}

function* cardFaults(geometry: Geometry, { devDeck = [], position }: Preset): Faults {
  const { stock, deck } = BOXES[geometry.size];
  const players = position?.players ?? [];
  for (const resource of RESOURCES) {
    const held = players.reduce((sum, { hand }) => sum + (hand[resource] ?? 0), 0);
    if (held > stock) yield msg('preset.resources', { held, resource, stock });
  }
  const unplayed = [...devDeck, ...players.flatMap((player) => [...player.devCards, ...player.newDevCards])];
  for (const card of DEV_CARDS) {
    const played = card === 'knight' ? players.reduce((sum, { knights }) => sum + knights, 0) : 0;
    const used = played + unplayed.filter((other) => other === card).length;
    const limit = deck.filter((other) => other === card).length;
    if (used > limit) yield msg('preset.devCards', { used, card, limit });
  }
}

function* positionFaults({ seats, options }: Setup<Catan>, position: Position): Faults {
  if (position.players.length !== seats)
    yield msg('preset.length', { field: 'players', length: seats, given: position.players.length });
  for (const field of ['turn', 'longestRoad', 'largestArmy'] as const) {
    if ((position[field] ?? 0) >= seats) yield msg('preset.seat', { field, last: seats - 1 });
  }
  if (position.players.some(({ newDevCards }, seat) => newDevCards.length > 0 && seat !== position.turn)) {
    yield msg('preset.newDevCards');
  }
  const geometry = geometryFor(seats);
  yield* pieceFaults(geometry, position);

  // Awards do not depend on the island, so any will do.
  const { tiles, harbours } = BOXES[geometry.size];
  const state = emptyState(seats, options, islandOf(tiles, Array(tiles.length).fill(0), harbours));
  stagePosition(state, position, null);
  for (const award of ['longestRoad', 'largestArmy'] as const) {
    if (rightfulHolder(state, award) !== state[award]) yield msg('preset.award', { award });
  }
}

function* presetFaults(setup: Setup<Catan>): Faults {
  const { preset, seats } = setup;
  yield* boardFaults(geometryFor(seats), preset);
  if (preset.devDeck || preset.position) yield* cardFaults(geometryFor(seats), preset);
  if (preset.position) yield* positionFaults(setup, preset.position);
}

export function checkSetup(setup: Setup<Catan>): Refusal | undefined {
  if (setup.options.headToHead && setup.seats !== 2) return { code: 'headToHeadNeedsTwo', seats: setup.seats };
  const [fault] = presetFaults(setup);
  if (fault) return { code: 'badPreset', fault };
}
